import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  MAX_SEEDS,
  MIN_SEEDS,
  RULE_SETS,
  type Rules,
  SIDES,
  type Side,
  sideName,
} from '../../engine/index.ts';
import { recast } from '../../table/opening.ts';
import { MAX_NAME_LENGTH } from '../../text/names.ts';
import type { First, Player, PlayerKind, TableView } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { abilities, momentOf, tell, trouble } from '../host.ts';
import { useStore } from '../store.ts';
import { Choice, Problem, Slider, TextField, Toggle } from '../ui/fields.tsx';
import { Sheet } from '../ui/sheet.tsx';

const RULE_LABELS: Readonly<Record<string, string>> = {
  kalah: 'Kalah',
  'empty-capture': 'Empty capture',
  relay: 'Relay',
};
const FIRSTS: [First, string][] = [
  ['random', 'Anyone'],
  ['south', 'South'],
  ['north', 'North'],
  ['alternate', 'Take turns'],
  ['rps', 'Rock-paper-scissors'],
];
const KINDS: [PlayerKind, string][] = [
  ['human', 'A person'],
  ['beginner', 'Beginner'],
  ['casual', 'Casual'],
  ['strong', 'Strong'],
  ['master', 'Master'],
];

export function NewGame({
  view,
  onClose,
}: {
  readonly view: TableView;
  onClose(): void;
}): JSX.Element {
  const { state } = view;
  const [rules, setRules] = useState(state.rules);
  const [first, setFirst] = useState(state.first);
  const [seats, setSeats] = useState(state.seats);
  const sets: Readonly<Record<string, Rules>> = { [state.rules.name]: state.rules, ...RULE_SETS };
  const hosted = abilities.value?.hosted;

  const chooseSet = (name: string): void => {
    const set = sets[name] ?? rules;
    const keepSeeds = Object.hasOwn(RULE_SETS, name) && typeof rules.seeds === 'number';
    setRules(
      keepSeeds ? { ...set, seeds: rules.seeds, pie: rules.pie, majority: rules.majority } : set,
    );
  };
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (
      await tell('new', {
        game: hosted ? { rules, first, seats } : { rules },
        seen: momentOf(view),
      })
    )
      onClose();
  };
  return (
    <Sheet title="New game" onClose={onClose}>
      <form onSubmit={start}>
        <div class="pair">
          <Choice
            label="Rules"
            value={rules.name}
            options={Object.keys(sets)
              .sort(byBuiltIn)
              .map((name) => [name, RULE_LABELS[name] ?? name])}
            onChange={chooseSet}
          />
          {typeof rules.seeds === 'number' && (
            <Slider
              label="Seeds in each pit"
              value={rules.seeds}
              min={MIN_SEEDS}
              max={MAX_SEEDS}
              onChange={(seeds) => setRules({ ...rules, seeds })}
            />
          )}
        </div>
        <Toggle
          label="Pie rule: the second player may swap sides"
          value={rules.pie}
          onChange={(pie) => setRules({ ...rules, pie })}
        />
        {hosted && (
          <Choice<First> label="Who starts" value={first} options={FIRSTS} onChange={setFirst} />
        )}
        {hosted && (
          <div class="pair">
            {SIDES.map((side) => (
              <SeatFields
                key={side}
                side={side}
                player={seats[side]}
                onChange={(player) => setSeats({ ...seats, [side]: player })}
              />
            ))}
          </div>
        )}
        <Problem>{useStore(trouble)}</Problem>
        <button type="submit" class="primary">
          Start
        </button>
      </form>
    </Sheet>
  );
}

function byBuiltIn(a: string, b: string): number {
  const order = Object.keys(RULE_SETS);
  return order.indexOf(a) - order.indexOf(b);
}

function SeatFields({
  side,
  player,
  onChange,
}: {
  readonly side: Side;
  readonly player: Player;
  onChange(player: Player): void;
}): JSX.Element {
  return (
    <div class="field">
      <TextField
        label={`${english(sideName(side))}'s name`}
        value={player.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(name) => onChange({ ...player, name })}
      />
      {player.kind !== 'remote' && (
        <Choice<PlayerKind>
          label={`${english(sideName(side))} is`}
          value={player.kind}
          options={KINDS}
          onChange={(kind) => onChange(recast(player, kind))}
        />
      )}
    </div>
  );
}
