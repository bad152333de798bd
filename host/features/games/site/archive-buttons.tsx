import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { useDoubleTaps } from '../../../app/ui/double-taps.ts';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { download, FilePicker } from '../../../app/ui/files.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { reasonOf } from '../../../base/errors.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { askToPersist } from '../../../site/offline/persistence.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import { printable } from '../../../store/text-file.ts';
import { packArchive, unpackArchive } from './archive.ts';
import { type ImportReport, importArchive } from './import-archive.ts';

const MOST_REMARKS_SHOWN = 200;

export function ExportAllButton(): JSX.Element {
  const isSecondTap = useDoubleTaps();
  const save = async (): Promise<void> => {
    const zip = new Blob([packArchive(await hostWorker.files())], { type: 'application/zip' });
    download(`sowlight-${new Date().toISOString().slice(0, 10)}.zip`, zip);
  };
  return (
    <Button
      label={t('export-everything')}
      onClick={(click) => isSecondTap('export', click) || save()}
    />
  );
}

export function ArchiveButtons(): JSX.Element {
  const [zip, setZip] = useState<File>();
  return (
    <>
      <FilePicker label={t('import-archive')} accept=".zip" onFile={setZip} />
      <ExportAllButton />
      {zip && <ImportSheet zip={zip} onClose={() => setZip(undefined)} />}
    </>
  );
}

/** Closing it stops the import, and what has been added stays. */
function ImportSheet({ zip, onClose }: { readonly zip: File; onClose(): void }): JSX.Element {
  const [share, progress] = useState(0);
  const [report, setReport] = useState<ImportReport>();
  const [problem, setProblem] = useState<Phrase>();
  useEffect(() => {
    const closed = new AbortController();
    const run = async (): Promise<void> => {
      const unpacked = await unpackArchive(zip);
      const done = await importArchive(unpacked, { host, signal: closed.signal, progress });
      setReport(done);
      if (done.games + done.longer > 0) askToPersist();
    };
    run().catch((error) =>
      setProblem(phrase('in-file', { file: printable(zip.name), why: reasonOf(error) })),
    );
    return () => closed.abort();
  }, [zip]);
  const { games = 0, ruleSets = 0, known = 0, longer = 0, remarks = [] } = report ?? {};
  const unshown = remarks.length - MOST_REMARKS_SHOWN;
  return (
    <Sheet title={t('import-archive')} onClose={onClose}>
      <Problem reason={problem} />
      {!report && !problem && <progress value={share} aria-label={t('import-archive')} />}
      <p role="status">
        {report && t('archive-added', { games, sets: ruleSets })}{' '}
        {longer > 0 && t('archive-longer', { longer })} {known > 0 && t('archive-known', { known })}
      </p>
      {remarks.length > 0 && (
        <>
          <h3>{t('archive-remarks')}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too */}
          <ul tabIndex={0}>
            {remarks.slice(0, MOST_REMARKS_SHOWN).map(({ name, why }) => (
              <li key={name}>{say(phrase('in-file', { file: printable(name), why }))}</li>
            ))}
          </ul>
          {unshown > 0 && <p>{t('archive-more-remarks', { count: unshown })}</p>}
        </>
      )}
    </Sheet>
  );
}
