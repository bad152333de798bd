import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { say, t } from '../language.ts';
import { Button } from '../ui/fields.tsx';

interface LinkToCopyProps {
  readonly label: string;
  readonly link: string;
  readonly rows: number;
  /** Between the link and its button. */
  readonly children?: ComponentChildren;
}

export function LinkToCopy({ label, link, rows, children }: LinkToCopyProps): JSX.Element {
  const [news, setNews] = useState<Phrase>();
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setNews(phrase('link-copied'));
    } catch {
      // A page that came by plain HTTP has no clipboard, but it has the old way.
      field.current?.select();
      setNews(phrase(document.execCommand('copy') ? 'link-copied' : 'link-copy-by-hand'));
    }
  };
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea
          ref={field}
          class="share-link"
          readOnly
          rows={rows}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {children}
      <div class="actions">
        <Button label={t('copy-link')} primary onClick={copy} />
        <p role="status">{news && say(news)}</p>
      </div>
    </>
  );
}
