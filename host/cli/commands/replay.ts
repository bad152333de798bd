import { InputError } from '../../base/errors.ts';
import {
  canSwap,
  formatPosition,
  type Game,
  isSwapped,
  newGame,
  type Side,
  sideName,
  startPosition,
  withoutVerdict,
} from '../../engine/index.ts';
import { tellResult } from '../../library/telling.ts';
import { contradiction } from '../../resume/game-setup.ts';
import { gameState } from '../../table/live-state.ts';
import { type Namer, namerOf, type TableState } from '../../table/table.ts';
import { plainBoard } from '../../terminal/plain-board.ts';
import { english } from '../../words/english.ts';
import { describePly } from '../../words/narration.ts';
import { rulesTitle } from '../../words/rules.ts';
import { scriptEnglish } from '../../words/script-english.ts';
import type { OutputFlags, RuleFlags } from '../flags.ts';
import { setupOfFlags } from '../options.ts';
import { findRecord } from '../saved-game.ts';
import { type MoveFlags, playTyped } from '../typed-moves.ts';

interface ReplayFlags extends RuleFlags, MoveFlags, OutputFlags {
  readonly first?: Side;
}

export function replay(name: string | undefined, flags: ReplayFlags): void {
  const saved = name === undefined ? undefined : savedState(name, flags);
  const advice = saved || flags.position ? undefined : 'If North starts, add --first north.';
  const game = playTyped(saved?.game ?? gameFrom(flags), flags, advice);
  const { position, plies } = game;
  if (flags.json) {
    console.log(
      JSON.stringify({
        ...gameState(game),
        swapped: isSwapped(game),
        canSwap: canSwap(game),
      }),
    );
    return;
  }
  const namerAfter = (played: Game['plies']): Namer =>
    saved
      ? namerOf({ ...saved, game: { ...game, plies: played } })
      : (side) => english(sideName(side));
  const [firstNamer, namer] = [namerAfter([]), namerAfter(plies)];
  const swapAt = plies.findIndex(({ type }) => type === 'swap');
  const heading = saved
    ? [
        `${namer('south')} (South) v ${namer('north')} (North): ${scriptEnglish(rulesTitle(game.rules))}`,
      ]
    : [];
  const outcome = position.toMove
    ? `${namer(position.toMove)} to move.`
    : tellResult(position, namer);
  const story = plies.map(
    (ply, index) =>
      `${String(index + 1).padStart(3)}. ${english(describePly(ply, index < swapAt ? firstNamer : namer))}`,
  );
  console.log(
    [
      ...heading,
      ...story,
      plainBoard(position.seeds),
      formatPosition(withoutVerdict(game).position),
      outcome,
    ].join('\n'),
  );
}

function gameFrom(flags: ReplayFlags): Game {
  const { rules, position = startPosition(rules, flags.first) } = setupOfFlags(flags);
  return newGame(rules, position);
}

function savedState(name: string, flags: ReplayFlags): TableState {
  const { state } = findRecord(name);
  const flag = contradiction(flags, setupOfFlags(flags), state);
  if (flag)
    throw new InputError(
      `That game has its own rules and start, and ${flag} says otherwise. Leave out ${flag}.`,
    );
  return state;
}
