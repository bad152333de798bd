import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { sayWithNames, t } from '../../../../app/language.ts';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { ConfirmSheet } from '../../../../app/ui/confirm-sheet.tsx';
import { Button, Form, Problem, RadioGroup, TextField } from '../../../../app/ui/fields.tsx';
import { NameField } from '../../../../app/ui/name-field.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { type Phrase, phrase } from '../../../../base/phrase.ts';
import { MAX_TOTAL_SEEDS, SIDES, type Side, type Winner } from '../../../../engine/index.ts';
import { playerName } from '../../../../table/player-name.ts';
import { cleanName, sameName } from '../../../../text/names.ts';
import type { Verdict } from '../../teacher/listed-result.ts';
import type { ShownResult } from '../../tournament/view.ts';
import {
  type Draft,
  draftFrom,
  type Known,
  verdictOf,
  withSeeds,
  withWinner,
} from './result-draft.ts';
import './result-sheet.css';

interface ResultSheetProps {
  readonly title: string;
  readonly known: Known;
  /** As in a pairing. */
  readonly fixedNames?: boolean;
  /** Below the winner. */
  readonly children?: ComponentChildren;
  /** Beside the button that saves. */
  readonly actions?: ComponentChildren;
  save(verdict: Verdict): Promise<unknown>;
  onClose(): void;
}

/** The one form in which a result is typed in or corrected. */
export function ResultSheet({
  title,
  known,
  fixedNames,
  children,
  actions,
  save,
  onClose,
}: ResultSheetProps): JSX.Element {
  const { problem, setProblem, attempt } = useAttempts();
  const [draft, setDraft] = useState(() => draftFrom(known));
  const pupils = useAnswer('teacher.pupils', {}).value;
  const [form, list] = [useId(), useId()];
  const change = (changed: Draft): void => {
    setDraft(changed);
    setProblem(undefined);
  };
  const called = (side: Side): Phrase =>
    draft.names[side].trim() ? playerName(draft.names[side]) : phrase(side);
  // A slip in a name would give the win to a pupil who does not exist. A visitor may play, so it is no error.
  const unlisted = SIDES.filter((side) => {
    const name = cleanName(draft.names[side]);
    if (!name || name === known[side].name || !pupils?.length) return false;
    return !pupils.some((pupil) => sameName(pupil.name, name));
  });
  const foot = (
    <>
      <Problem reason={hostOutage.value ?? problem} />
      <div class="actions">
        <Button label={t('result-save')} primary type="submit" form={form} />
        {actions}
      </div>
    </>
  );
  return (
    <Sheet title={title} foot={foot} onClose={onClose}>
      <Form
        id={form}
        class="result-form"
        onSubmit={() => attempt(async () => save(verdictOf(draft)).then(onClose))}
      >
        {!fixedNames && (
          <div class="pair">
            {SIDES.map((side) => (
              <NameField
                key={side}
                label={t('field-player-name', { side })}
                value={draft.names[side]}
                list={list}
                worded={playerName}
                onChange={(name) => change({ ...draft, names: { ...draft.names, [side]: name } })}
              />
            ))}
            <datalist id={list}>
              {pupils?.map(({ name }) => (
                <option key={name} value={name} />
              ))}
            </datalist>
          </div>
        )}
        <RadioGroup<Winner | ''>
          label={t('column-winner')}
          value={draft.winner ?? ''}
          options={[
            ['south', called('south')],
            ['draw', phrase('result-draw')],
            ['north', called('north')],
          ]}
          onChange={(winner) => winner && change(withWinner(draft, winner))}
        />
        <div class="pair result-seeds">
          {SIDES.map((side) => (
            <TextField
              key={side}
              label={t('result-seeds-of', { name: called(side) })}
              value={draft.seeds[side]}
              maxLength={String(MAX_TOTAL_SEEDS).length}
              inputMode="numeric"
              onChange={(typed) => change(withSeeds(draft, side, typed))}
            />
          ))}
        </div>
        <p class="faint">{t('result-seeds-optional')}</p>
        <div role="status">
          {unlisted.map((side) => (
            <p key={side} class="problem">
              {t('result-name-unlisted', { name: called(side) })}
            </p>
          ))}
        </div>
        {children}
      </Form>
    </Sheet>
  );
}

interface CorrectionSheetProps extends Pick<ResultSheetProps, 'fixedNames' | 'onClose'> {
  readonly result: ShownResult;
}

/** Corrects a result, or removes it. */
export function CorrectionSheet({
  result,
  fixedNames,
  onClose,
}: CorrectionSheetProps): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const { id, south, north, round, surplus } = result;
  if (removing)
    return (
      <ConfirmSheet
        title={t('result-remove')}
        label={t('result-remove')}
        action={() => host.ask('teacher.removeResult', { id })}
        onClose={onClose}
      >
        <p>
          {sayWithNames(
            phrase('result-remove-question', {
              south: playerName(south.name),
              north: playerName(north.name),
            }),
          )}
        </p>
        {round && <p>{t('result-remove-in-round', { round })}</p>}
      </ConfirmSheet>
    );
  return (
    <ResultSheet
      title={t('result-correct')}
      known={result}
      fixedNames={fixedNames}
      actions={<Button label={t('result-remove')} onClick={() => setRemoving(true)} />}
      save={(verdict) => host.ask('teacher.correctResult', { id, ...verdict })}
      onClose={onClose}
    >
      {round && !fixedNames && <p>{t('result-in-round', { round })}</p>}
      {surplus && <p>{t('result-is-surplus')}</p>}
    </ResultSheet>
  );
}
