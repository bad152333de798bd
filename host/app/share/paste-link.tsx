import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import { t } from '../language.ts';
import { Button, Form, Problem, TextField } from '../ui/fields.tsx';
import { formatShareLink, MAX_LINK_LENGTH, parseShareLink } from './share-link.ts';

/** For a link whose address leads to somebody else's computer. */
export function PasteLink(): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Phrase>();
  const open = (): void => {
    try {
      location.hash = formatShareLink(parseShareLink(text));
    } catch (error) {
      setProblem(reasonOf(error));
    }
  };
  return (
    <Form class="card" onSubmit={open}>
      <TextField
        label={t('field-paste-link')}
        value={text}
        // Room to spare, so that a link that is too long is not taken for one that was cut.
        maxLength={4 * MAX_LINK_LENGTH}
        onChange={(typed) => {
          setText(typed);
          setProblem(undefined);
        }}
      />
      <Problem reason={problem} />
      <div class="actions">
        <Button label={t('open-link')} type="submit" />
      </div>
    </Form>
  );
}
