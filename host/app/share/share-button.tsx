import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { say, t } from '../language.ts';
import { pageAddress } from '../route.ts';
import { Button, Problem } from '../ui/fields.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { LinkToCopy } from './link-to-copy.tsx';
import { formatShareLink, isOwnComputer, type LinkContents } from './share-link.ts';

interface ShareButtonProps {
  readonly label: string;
  /** What it throws is the reason why there is no link. */
  what(): LinkContents;
}

type Outcome = { readonly link: string; readonly title: Phrase } | { readonly problem: Phrase };

export function ShareButton({ label, what }: ShareButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const open = (): void => {
    try {
      const shared = what();
      const title = phrase(shared.position ? 'link-to-position' : 'link-to-rules');
      setOutcome({ link: pageAddress() + formatShareLink(shared), title });
    } catch (error) {
      setOutcome({ problem: reasonOf(error) });
    }
  };
  return (
    <>
      <Button label={label} onClick={open} />
      {outcome && (
        <Sheet
          title={'link' in outcome ? say(outcome.title) : label}
          onClose={() => setOutcome(undefined)}
        >
          {'link' in outcome ? (
            <LinkToCopy label={t('field-link')} link={outcome.link} rows={5}>
              {isOwnComputer(location) && <p>{t('link-only-here')}</p>}
            </LinkToCopy>
          ) : (
            <Problem reason={outcome.problem} />
          )}
        </Sheet>
      )}
    </>
  );
}
