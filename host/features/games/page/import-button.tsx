import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { edition } from '../../../app/edition.ts';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { pageClock } from '../../../app/page-clock.ts';
import { go } from '../../../app/route.ts';
import { Problem } from '../../../app/ui/fields.tsx';
import { FilePicker } from '../../../app/ui/files.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { MAX_REQUEST_BYTES } from '../../../rpc/channel.ts';
import { printable } from '../../../store/text-file.ts';
import type { FileReport } from './import-files.ts';
import { isImporting } from './use-games.ts';

const MOST_REMARKS_SHOWN = 200;
/** A Node host closes a page that sends it larger messages, or more of them. */
const OVER_A_SOCKET = { mostBytes: MAX_REQUEST_BYTES - 1000, restMs: 50 };
const TO_A_WORKER = { mostBytes: Infinity, restMs: 0 };

interface ImportButtonProps {
  /** Told of a game that was picked alone, before its review opens. */
  onGame(report: FileReport): void;
}

export function ImportButton({ onGame }: ImportButtonProps): JSX.Element {
  const [files, setFiles] = useState<readonly File[]>();
  return (
    <>
      <FilePicker label={t('import-files')} multiple onFile={(...picked) => setFiles(picked)} />
      {files && <ImportSheet files={files} onGame={onGame} onClose={() => setFiles(undefined)} />}
    </>
  );
}

interface ImportSheetProps extends ImportButtonProps {
  readonly files: readonly File[];
  onClose(): void;
}

/** Closing it stops the import, and what has been added stays. */
function ImportSheet({ files, onGame, onClose }: ImportSheetProps): JSX.Element {
  const [done, setDone] = useState(0);
  const [all, setAll] = useState(files.length);
  const [reports, setReports] = useState<readonly FileReport[]>();
  const [problem, setProblem] = useState<Phrase>();
  const online = host.online.value;
  // After an outage it begins again. What has been added is then known, and is not added twice.
  useEffect(() => {
    if (!online || reports) return undefined;
    const stopped = new AbortController();
    const { signal } = stopped;
    const { mostBytes, restMs } = edition.screen === 'app' ? OVER_A_SOCKET : TO_A_WORKER;
    const turn = (): Promise<void> =>
      new Promise((resolve) => (restMs ? pageClock.after(restMs, resolve) : resolve()));
    const progress = (count: number, of: number): void => {
      setDone(count);
      setAll(of);
    };
    const { noRoom } = edition;
    const run = async (): Promise<void> => {
      const { importFiles } = await import('./import-files.ts');
      const told = await importFiles(files, { host, mostBytes, signal, turn, progress, noRoom });
      if (signal.aborted || !host.online.value) return;
      isImporting.value = false;
      setReports(told);
      if (told.some(({ refused }) => !refused)) edition.onImported?.();
      const [only] = told;
      if (told.length > 1 || !only?.game) return;
      onGame(only);
      go('games', only.game);
    };
    isImporting.value = true;
    run().catch(() => setProblem(phrase('import-not-loaded')));
    return () => {
      stopped.abort();
      isImporting.value = false;
    };
  }, [files, online]);
  return (
    <Sheet title={t('import-files')} onClose={onClose}>
      <Problem reason={online || reports ? problem : phrase('games-out-of-reach')} />
      {!reports && !problem && (
        <label>
          {t('importing', { done, all })}
          <progress value={done} max={all} />
        </label>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too */}
      <ul class="bare-list import-reports" aria-live="polite" tabIndex={0}>
        {reports?.map((report, index) => (
          <Report key={index} {...report} />
        ))}
      </ul>
    </Sheet>
  );
}

function Report({ name, said, refused, remarks = [] }: FileReport): JSX.Element {
  const unshown = remarks.length - MOST_REMARKS_SHOWN;
  return (
    <li class={refused ? 'refused' : undefined}>
      <b>
        <bdi>{printable(name)}</bdi>
      </b>
      <p>{say(said)}</p>
      {remarks.slice(0, MOST_REMARKS_SHOWN).map(({ name, why }) => (
        <p key={name} class="faint">
          {t('in-file', { file: printable(name), why })}
        </p>
      ))}
      {unshown > 0 && <p>{t('archive-more-remarks', { count: unshown })}</p>}
    </li>
  );
}
