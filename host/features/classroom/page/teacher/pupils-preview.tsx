import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { say, t } from '../../../../app/language.ts';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { Button, Form, Problem, RadioGroup } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { reasonOf } from '../../../../base/errors.ts';
import { type Phrase, phrase, verbatim } from '../../../../base/phrase.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../../text/names.ts';
import {
  type ClassList,
  type ListChoices,
  type NameNote,
  nameNotes,
  readClassList,
} from './class-list.ts';
import type { CommaUse } from './list-table.ts';

const NOTES: Readonly<Record<NameNote, (name: string) => Phrase>> = {
  long: () => phrase('name-too-long', { most: MAX_NAME_LENGTH }),
  reserved: (name) => phrase('pupil-name-reserved', { name }),
  twice: (name) => phrase('pupil-name-taken', { name }),
  listed: () => phrase('name-is-listed'),
};

interface PreviewSheetProps {
  /** `readClassList` accepts it. */
  readonly text: string;
  readonly listed: readonly string[];
  onAdded(): void;
  onClose(): void;
}

/** Shows the names that were read, and lets the teacher mend them before they are added. */
export function PreviewSheet({ text, listed, onAdded, onClose }: PreviewSheetProps): JSX.Element {
  const [choices, setChoices] = useState<ListChoices>({});
  const [list, setList] = useState(() => readClassList(text));
  const { problem, setProblem, attempt } = useAttempts();
  const form = useId();
  const notes = nameNotes(list.names, listed);
  const names = list.names
    .filter((_, at) => notes[at] !== 'listed')
    .map(cleanName)
    .filter(Boolean);
  const faults = notes.filter((note) => note && note !== 'listed').length;

  const choose = (chosen: ListChoices): void => {
    setChoices(chosen);
    try {
      setList(readClassList(text, chosen));
      setProblem(undefined);
    } catch (error) {
      setList({ ...list, names: [], leftOut: [], commas: chosen.commas });
      setProblem(reasonOf(error));
    }
  };
  const mend = (at: number, name: string): void => {
    setList({ ...list, names: list.names.map((each, index) => (index === at ? name : each)) });
    setProblem(undefined);
  };
  const add = (): unknown =>
    faults > 0
      ? document.getElementById(form)?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
      : attempt(() => host.ask('teacher.addPupils', { names }).then(onAdded).then(onClose));
  const toMend = faults > 0 ? phrase('names-to-mend', { count: faults }) : undefined;
  const foot = (
    <>
      <Problem reason={hostOutage.value ?? problem ?? toMend} />
      <Button
        label={t('add-names', { count: names.length })}
        type="submit"
        form={form}
        primary
        disabled={names.length === 0}
      />
    </>
  );
  return (
    <Sheet title={t('check-names')} foot={foot} onClose={onClose}>
      <Form id={form} class="name-preview" onSubmit={add}>
        <Questions list={list} choices={choices} onChange={choose} />
        {list.leftOut.length > 0 && (
          <details open={list.leftOut.length <= 5}>
            <summary>{t('lines-left-out', { count: list.leftOut.length })}</summary>
            <ul class="faint">
              {list.leftOut.map((line, at) => (
                <li key={at}>
                  <bdi>{line}</bdi>
                </li>
              ))}
            </ul>
          </details>
        )}
        {list.names.length > 0 && <p class="faint">{t('check-names-explained')}</p>}
        <ol class="bare-list">
          {list.names.map((name, at) => (
            <li key={at}>
              <input
                type="text"
                dir="auto"
                value={name}
                spellcheck={false}
                aria-label={t('name-numbered', { number: at + 1 })}
                aria-invalid={Boolean(notes[at]) && notes[at] !== 'listed'}
                aria-describedby={`${form}-${at}`}
                onInput={({ currentTarget }) => mend(at, currentTarget.value)}
              />
              <small id={`${form}-${at}`} class={notes[at] === 'listed' ? 'faint' : 'problem'}>
                {notes[at] && say(NOTES[notes[at]](name))}
              </small>
            </li>
          ))}
        </ol>
      </Form>
    </Sheet>
  );
}

interface QuestionsProps {
  readonly list: ClassList;
  readonly choices: ListChoices;
  onChange(choices: ListChoices): void;
}

/** Asks what the list itself does not say. */
function Questions({ list, choices, onChange }: QuestionsProps): JSX.Element | null {
  if (list.commas)
    return (
      <RadioGroup<CommaUse>
        label={t('field-commas')}
        value={list.commas}
        options={[
          ['between', phrase('commas-between')],
          ['within', phrase('commas-within')],
        ]}
        onChange={(commas) => onChange({ commas })}
      />
    );
  if (!list.columns) return null;
  const columns = list.columns.map(({ index, sample }) => [`${index}`, verbatim(sample)] as const);
  const given = `${choices.given}`;
  return (
    <>
      <p>{t('columns-unclear')}</p>
      <RadioGroup<string>
        label={t('field-given-column')}
        value={given}
        options={columns}
        onChange={(index) => onChange({ given: Number(index) })}
      />
      {choices.given !== undefined && columns.length > 1 && (
        <RadioGroup<string>
          label={t('field-surname-column')}
          value={`${choices.surname ?? ''}`}
          options={[['', phrase('no-such-column')], ...columns.filter(([at]) => at !== given)]}
          onChange={(index) => onChange({ ...choices, surname: index ? Number(index) : undefined })}
        />
      )}
    </>
  );
}
