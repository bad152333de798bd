import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { useDoubleTaps } from '../../../app/ui/double-taps.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { download } from '../../../app/ui/files.tsx';
import { hostWorker } from '../../../site/worker-client.ts';
import { packArchive } from './archive.ts';

export function ExportAllButton(): JSX.Element {
  const isSecondTap = useDoubleTaps();
  const [busy, setBusy] = useState(false);
  const save = async (): Promise<void> => {
    const zip = new Blob([packArchive(await hostWorker.files())], { type: 'application/zip' });
    download(`sowlight-${new Date().toISOString().slice(0, 10)}.zip`, zip);
  };
  return (
    <Button
      label={t(busy ? 'exporting' : 'export-everything')}
      onClick={(click) => {
        if (busy || isSecondTap('export', click)) return;
        setBusy(true);
        void save().finally(() => setBusy(false));
      }}
    />
  );
}
