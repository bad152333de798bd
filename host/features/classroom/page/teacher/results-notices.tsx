import type { JSX } from 'preact';
import { t } from '../../../../app/language.ts';
import { hostOutage } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { Problem } from '../../../../app/ui/fields.tsx';
import type { Phrase } from '../../../../base/phrase.ts';

/** What went wrong last, and whatever keeps results from coming in. */
export function ResultsNotices({ problem }: { readonly problem: Phrase | undefined }): JSX.Element {
  const book = useAnswer('teacher.summary', {}).value;
  return (
    <>
      <Problem reason={hostOutage.value ?? problem} />
      {book?.full && <p class="problem">{t('results-full')}</p>}
      {book && !book.saved && <p class="problem">{t('results-unsaved')}</p>}
    </>
  );
}
