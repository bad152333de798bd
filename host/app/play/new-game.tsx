import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../base/phrase.ts';
import { phrase, verbatim } from '../../base/phrase.ts';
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
import type { First, Player, PlayerKind } from '../../table/table.ts';
import { MAX_NAME_LENGTH } from '../../text/names.ts';
import type { TableView } from '../../web/messages.ts';
import { t } from '../language.ts';
import { useHost } from '../link/context.ts';
import { momentOf } from '../link/host-link.ts';
import { useObservable } from '../observable.ts';
import { Problem, RadioGroup, Slider, TextField, Toggle } from '../ui/fields.tsx';
import { Sheet } from '../ui/sheet.tsx';

const RULE_LABELS: Readonly<Record<string, Phrase>> = {
  kalah: phrase('rules-kalah'),
  'empty-capture': phrase('rules-empty-capture'),
  relay: phrase('rules-relay'),
};
const FIRSTS: [First, Phrase][] = [
  ['random', phrase('first-anyone')],
  ['south', sideName('south')],
  ['north', sideName('north')],
  ['alternate', phrase('first-alternate')],
  ['rps', phrase('first-toss')],
];
const KINDS: [PlayerKind, Phrase][] = [
  ['human', phrase('kind-human')],
  ['beginner', phrase('kind-beginner')],
  ['casual', phrase('kind-casual')],
  ['strong', phrase('kind-strong')],
  ['master', phrase('kind-master')],
];

export function NewGameSheet({
  view,
  onClose,
}: {
  readonly view: TableView;
  onClose(): void;
}): JSX.Element {
  const host = useHost();
  const { state } = view;
  const [rules, setRules] = useState(state.rules);
  const [first, setFirst] = useState(state.first);
  const [seats, setSeats] = useState(state.seats);
  const sets: Readonly<Record<string, Rules>> = { [state.rules.name]: state.rules, ...RULE_SETS };
  const hosted = host.abilities.value?.hosted;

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
      await host.tell('new', {
        game: hosted ? { rules, first, seats } : { rules },
        seen: momentOf(view),
      })
    )
      onClose();
  };
  return (
    <Sheet title={t('new-game-label')} onClose={onClose}>
      <form onSubmit={start}>
        <div class="pair">
          <RadioGroup
            label={t('field-rules')}
            value={rules.name}
            options={Object.keys(sets)
              .sort(byBuiltIn)
              .map((name) => [name, RULE_LABELS[name] ?? verbatim(name)])}
            onChange={chooseSet}
          />
          {typeof rules.seeds === 'number' && (
            <Slider
              label={t('field-seeds')}
              value={rules.seeds}
              min={MIN_SEEDS}
              max={MAX_SEEDS}
              onChange={(seeds) => setRules({ ...rules, seeds })}
            />
          )}
        </div>
        <Toggle
          label={t('field-pie')}
          value={rules.pie}
          onChange={(pie) => setRules({ ...rules, pie })}
        />
        {hosted && (
          <RadioGroup<First>
            label={t('field-first')}
            value={first}
            options={FIRSTS}
            onChange={setFirst}
          />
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
        <Problem reason={useObservable(host.trouble)} />
        <button type="submit" class="primary">
          {t('start-game')}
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
        label={t('field-player-name', { side })}
        value={player.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(name) => onChange({ ...player, name })}
      />
      {player.kind !== 'remote' && (
        <RadioGroup<PlayerKind>
          label={t('field-player-kind', { side })}
          value={player.kind}
          options={KINDS}
          onChange={(kind) => onChange(recast(player, kind))}
        />
      )}
    </div>
  );
}
