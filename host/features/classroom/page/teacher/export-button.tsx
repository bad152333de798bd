import type { JSX } from 'preact';
import { t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import { useDoubleTaps } from '../../../../app/ui/double-taps.ts';
import { Button } from '../../../../app/ui/fields.tsx';
import { download } from '../../../../app/ui/files.tsx';
import { formatCsv } from './csv.ts';
import { exportRows } from './export-rows.ts';

interface ExportButtonProps {
  readonly disabled?: boolean;
  attempt(work: () => Promise<unknown>): unknown;
}

export function ExportButton({ disabled, attempt }: ExportButtonProps): JSX.Element {
  const isSecondTap = useDoubleTaps();
  return (
    <Button
      label={t('export-results')}
      disabled={disabled}
      onClick={(click) => isSecondTap('export', click) || attempt(exportClass)}
    />
  );
}

async function exportClass(): Promise<void> {
  const [{ present, classes }, results, tournament] = await Promise.all([
    host.ask('teacher.classes', {}),
    host.ask('teacher.results', {}),
    host.ask('teacher.tournament', {}),
  ]);
  const words = classes.find(({ id }) => id === present)?.name?.match(/[\p{L}\p{M}\p{N}]+/gu);
  const text = formatCsv(exportRows(results, tournament), navigator.language);
  download(`sowlight-${words?.join('-') ?? 'results'}.csv`, new Blob([text], { type: 'text/csv' }));
}
