import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { type LiveView, momentOf } from '../../../app/link/host-link.ts';
import { go } from '../../../app/route.ts';
import { Button, Form, Problem, TextField } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import { Failure } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Side } from '../../../engine/index.ts';
import { defaultName, playerName } from '../../../table/player-name.ts';
import type { Player, Seats } from '../../../table/table.ts';
import { cleanName, MAX_NAME_LENGTH, sameName } from '../../../text/names.ts';
import { closeNames, isPairedGameOpen, type NamesSheetReason } from './newcomers.ts';
import { isUnnamed, PupilPicker, peopleAt } from './pupil-picker.tsx';

interface NamesSheetProps {
  readonly view: LiveView;
  readonly title: string;
  readonly reason: NamesSheetReason;
}

export function NamesSheet({ view, title, reason }: NamesSheetProps): JSX.Element {
  const { state } = view;
  const form = useId();
  const { problem, attempt } = useAttempts();
  const [typedTitle, setTitle] = useState(title);
  // Newcomers begin with empty fields, so that one tap cannot make them the last pair.
  const [typed, setTyped] = useState<Partial<Record<Side, string>>>(
    reason === 'asked' ? { south: '', north: '' } : {},
  );
  const people = isPairedGameOpen(state) ? [] : peopleAt(state.seats);
  const textAt = (side: Side): string =>
    typed[side] ?? (isUnnamed(state.seats[side]) ? '' : state.seats[side].name);
  const seated = (side: Side): Player => {
    const player = state.seats[side];
    const name = cleanName(textAt(side)) || defaultName(player.number);
    return people.includes(side) ? { ...player, name } : player;
  };
  const seats: Seats = { south: seated('south'), north: seated('north') };
  const changed = people.filter((side) => seats[side].name !== state.seats[side].name);

  const mustChoose = state.ply > 0 && changed.length > 0;
  const mayBeOthers =
    reason === 'asked' ||
    (state.over && reason === 'editing') ||
    state.inClass?.pairing !== undefined ||
    changed.some((side) => !isUnnamed(state.seats[side]));
  const startsAnew = mustChoose && mayBeOthers;
  const mayKeep = mustChoose && !state.inClass?.pairing;

  const save = (anew: boolean) => (): unknown =>
    attempt(async () => {
      if (people.length > 1 && sameName(seats.south.name, seats.north.name))
        throw new Failure(phrase('same-name-twice'));
      const newTitle = cleanName(typedTitle);
      if (newTitle && newTitle !== title) await host.ask('pupil.retitle', { title: newTitle });
      if (anew) {
        await host.ask('play.new', { game: { seats }, seen: momentOf(view) });
        await host.ask('pupil.playSentGame', {});
        go();
      } else
        for (const side of changed)
          await host.ask('play.rename', { player: seats[side].number, name: seats[side].name });
      closeNames();
    });
  const foot = (
    <>
      <Problem reason={problem} />
      {mayKeep && <p>{t('whose-game')}</p>}
      <div class="pair">
        <Button
          label={t(startsAnew ? 'names-for-new-game' : 'save-names')}
          type="submit"
          form={form}
          primary
        />
        {mayKeep && (
          <Button
            label={t(startsAnew ? 'names-for-this-game' : 'names-for-new-game')}
            onClick={save(!startsAnew)}
          />
        )}
      </div>
    </>
  );
  return (
    <Sheet title={t(`names-${reason}`)} foot={foot} onClose={closeNames}>
      <Form id={form} onSubmit={save(startsAnew)}>
        {isPairedGameOpen(state) && <p>{t('names-are-paired')}</p>}
        <div class="seat-names">
          {people.map((side) => (
            <TextField
              key={side}
              label={t('field-player-name', { side })}
              value={textAt(side)}
              placeholder={say(playerName(defaultName(seats[side].number)))}
              maxLength={MAX_NAME_LENGTH}
              onChange={(text) => setTyped({ ...typed, [side]: text })}
            />
          ))}
        </div>
        {people.length > 0 && (
          <PupilPicker
            seats={seats}
            onChange={({ south, north }) =>
              setTyped({
                south: isUnnamed(south) ? '' : south.name,
                north: isUnnamed(north) ? '' : north.name,
              })
            }
          />
        )}
        <TextField
          label={t('field-table-name')}
          value={typedTitle}
          maxLength={MAX_NAME_LENGTH}
          onChange={setTitle}
        />
      </Form>
    </Sheet>
  );
}
