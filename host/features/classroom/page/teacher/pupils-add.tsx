import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { Button, Form, Problem } from '../../../../app/ui/fields.tsx';
import { FileButton } from '../../../../app/ui/files.tsx';
import { reasonOf } from '../../../../base/errors.ts';
import { type Phrase, phrase } from '../../../../base/phrase.ts';
import { MAX_PUPILS } from '../../orders.ts';
import { readClassList } from './class-list.ts';
import { PreviewSheet } from './pupils-preview.tsx';

export function AddPupils({ listed }: { readonly listed: readonly string[] }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [previewed, setPreviewed] = useState<string>();
  const [problem, setProblem] = useState<Phrase>();
  const preview = (text: string): void => {
    try {
      readClassList(text);
      setProblem(undefined);
      setPreviewed(text);
    } catch (error) {
      setProblem(reasonOf(error));
    }
  };
  return (
    <section class="card">
      <h2>{t('add-pupils')}</h2>
      <p class="faint">{t('add-pupils-explained', { most: MAX_PUPILS })}</p>
      <Form onSubmit={() => preview(typed)}>
        <label class="field">
          <span>{t('field-class-list')}</span>
          <textarea
            rows={5}
            value={typed}
            spellcheck={false}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setProblem(undefined);
            }}
          />
        </label>
        <Problem reason={problem} />
        <div class="actions">
          <Button label={t('read-names')} type="submit" primary />
          <FileButton
            label={t('choose-list-file')}
            onText={preview}
            onProblem={(refusal) => setProblem(refusal && phrase('list-not-text'))}
          />
        </div>
      </Form>
      {previewed !== undefined && (
        <PreviewSheet
          text={previewed}
          listed={listed}
          onAdded={() => previewed === typed && setTyped('')}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </section>
  );
}
