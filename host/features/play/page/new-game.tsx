import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { edition } from '../../../app/edition.ts';
import { t } from '../../../app/language.ts';
import { hasFeature, host, hostOutage } from '../../../app/link/host.ts';
import { momentOf } from '../../../app/link/host-link.ts';
import { Button, Form, Problem, RadioGroup } from '../../../app/ui/fields.tsx';
import { KindField } from '../../../app/ui/game-fields.tsx';
import { NameField } from '../../../app/ui/name-field.tsx';
import { RulesChooser } from '../../../app/ui/rules-chooser.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { SIDES, type Side, sideName } from '../../../engine/index.ts';
import type { TableView } from '../../../rpc/table-view.ts';
import { canToss, recast } from '../../../table/opening.ts';
import { playerName } from '../../../table/player-name.ts';
import { type First, guestsOf, type Player, type Seats } from '../../../table/table.ts';
import { PupilPicker } from '../../classroom/page/index.ts';
import { SeatNote } from '../../invites/page/index.ts';

const FIRSTS: [First, Phrase][] = [
  ['random', phrase('first-anyone')],
  ['south', sideName('south')],
  ['north', sideName('north')],
  ['alternate', phrase('first-alternate')],
  ['rps', phrase('first-toss')],
];

export function NewGameSheet({
  view,
  onClose,
  onInvite,
}: {
  readonly view: TableView;
  onClose(): void;
  /** In place of `onClose`, when a seat is now for a guest who is not there yet. */
  onInvite(): void;
}): JSX.Element {
  const { state } = view;
  const [rules, setRules] = useState(state.rules);
  const [wantedFirst, setFirst] = useState(state.first);
  const [seats, setSeats] = useState(state.seats);
  const hosted = host.abilities.value?.hosted;
  const invites = hasFeature('invites');
  const form = useId();
  const starting = useRef(false);

  const firsts = FIRSTS.filter(([how]) => how !== 'rps' || canToss(seats));
  const first = firsts.some(([how]) => how === wantedFirst) ? wantedFirst : 'random';

  const start = async (): Promise<void> => {
    if (starting.current) return;
    starting.current = true;
    const game = hosted ? { rules, first, seats } : { rules };
    const guests = (among: Seats): Player[] => guestsOf({ startSeats: among });
    const present = guests(state.seats).filter(({ number }) => !state.away.includes(number));
    if (!(await host.tell('play.new', { game, seen: momentOf(view) }))) starting.current = false;
    else if (invites && guests(seats).length > present.length) onInvite();
    else onClose();
  };
  const foot = (
    <>
      <Problem reason={hostOutage.value ?? host.trouble.value} />
      <Button label={t('start-game')} type="submit" form={form} primary />
    </>
  );
  return (
    <Sheet title={t('new-game-label')} foot={foot} onClose={onClose}>
      <Form id={form} onSubmit={start}>
        <RulesChooser rules={rules} inPlay={state.rules} onChange={setRules} />
        {hosted && (
          <div class="pair">
            {SIDES.map((side) => (
              <SeatFields
                key={side}
                side={side}
                player={seats[side]}
                offersGuest={invites || state.seats[side].kind === 'remote'}
                onChange={(player) => setSeats({ ...seats, [side]: player })}
              />
            ))}
          </div>
        )}
        <PupilPicker seats={seats} onChange={setSeats} />
        {hosted && (
          <RadioGroup<First>
            label={t('field-first')}
            value={first}
            options={firsts}
            onChange={setFirst}
          />
        )}
      </Form>
      {edition.brokerChoice && <edition.brokerChoice.JoinButton />}
    </Sheet>
  );
}

function SeatFields({
  side,
  player,
  offersGuest,
  onChange,
}: {
  readonly side: Side;
  readonly player: Player;
  readonly offersGuest: boolean;
  onChange(player: Player): void;
}): JSX.Element {
  /** A name that was just typed is meant for whoever takes the seat. */
  const typed = useRef(false);
  return (
    <div class="field">
      <NameField
        label={t('field-player-name', { side })}
        value={player.name}
        worded={playerName}
        onChange={(name) => {
          typed.current = name.trim() !== '';
          onChange({ ...player, name });
        }}
      />
      <KindField
        side={side}
        kind={player.kind}
        offersGuest={offersGuest}
        onChange={(kind) => onChange(typed.current ? { ...player, kind } : recast(player, kind))}
      />
      {player.kind === 'remote' && <SeatNote />}
    </div>
  );
}
