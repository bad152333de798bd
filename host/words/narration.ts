// The game in words, for screens and for speech.
import type { Ply } from '../engine/game.ts';
import { type Hollow, isStore, opponent, pitOf, type Side, sideOf } from '../engine/hollows.ts';
import type { Move } from '../engine/move.ts';
import { formatLayout, sideName } from '../engine/notation.ts';
import { type Position, score, winnerOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** What to call the player of a side. */
export type Namer = (side: Side) => string;

export function seedCount(count: number): string {
  return `${count} ${count === 1 ? 'seed' : 'seeds'}`;
}

export function hollowName(hollow: Hollow): string {
  return `${sideName(sideOf(hollow))}'s ${isStore(hollow) ? 'store' : `pit ${pitOf(hollow)}`}`;
}

/** `name` is asked about the sides as they are after the ply. */
export function tellPly(ply: Ply, name: Namer = sideName): string {
  if (ply.type === 'move') return tellMove(ply, name);
  return 'The players swap sides: turn the board round, or change chairs.';
}

export function tellResult(position: Position, name: Namer = sideName): string | undefined {
  const winner = winnerOf(position);
  if (!winner) return undefined;
  const { seeds } = position;
  if (winner === 'draw') return `It is a draw, ${score(seeds, 'south')} each.`;
  return `${name(winner)} wins, ${score(seeds, winner)} to ${score(seeds, opponent(winner))}.`;
}

/** A rule set in a few words: "kalah, 4 seeds, pie rule". */
export function rulesTitle({ name, seeds, pie, majority }: Rules): string {
  const start = typeof seeds === 'number' ? seedCount(seeds) : formatLayout(seeds);
  return [name, start, pie && 'pie rule', majority && 'majority finish'].filter(Boolean).join(', ');
}

function tellMove({ side, pit, steps }: Move, name: Namer): string {
  const [first, ...relays] = steps.filter((step) => step.type === 'pickup');
  const deeds = [`sows ${seedCount(first?.seeds ?? 0)} from pit ${pit}`];
  if (relays.length > 0)
    deeds.push(`picks up ${relays.length === 1 ? 'once' : `${relays.length} times`} more`);
  for (const step of steps) {
    if (step.type === 'capture') deeds.push(`captures ${step.seeds}`);
    if (step.type === 'extra') deeds.push('earns another move');
  }
  const last = deeds.pop();
  const sowing = `${name(side)} ${deeds.length > 0 ? `${deeds.join(', ')} and ` : ''}${last}.`;

  const sweeps = steps.filter((step) => step.type === 'sweep');
  if (!sweeps[0]) return sowing;
  const left = sweeps.reduce((sum, step) => sum + step.seeds, 0);
  return `${sowing} ${name(sideOf(sweeps[0].store))} gets the ${seedCount(left)} left.`;
}

export type RuleTopic = 'aim' | 'sowing' | 'extraMove' | 'relay' | 'capture' | 'ending' | 'pie';

/** How to play under these rules, in order. What they do not have is left out. */
export function tellRules(rules: Rules): Partial<Record<RuleTopic, string>> {
  const captures = {
    never: undefined,
    facing:
      'If your last seed lands in an empty pit of yours, and the pit opposite has seeds, they all go to your store.',
    always:
      'If your last seed lands in an empty pit of yours, it goes to your store, with any seeds in the pit opposite.',
  };
  const leftovers = {
    owner: 'The other player keeps the seeds in their own row.',
    emptied: 'Whoever ran out gets the seeds that are left.',
    nobody: 'The seeds that are left count for nobody.',
  };
  const majority = rules.majority
    ? ' It also ends as soon as a store has more than half of all the seeds.'
    : '';
  return {
    aim: 'Your row is the six pits on your side, and your store is at its end. The fuller store wins.',
    sowing:
      "Take all the seeds from one of your pits, and drop one in each hollow, counter-clockwise. Sow into your own store, but skip the other player's.",
    extraMove: rules.extraMove ? 'If your last seed lands in your store, move again.' : undefined,
    relay:
      rules.sowing === 'relay'
        ? 'If your last seed lands in a pit with other seeds, on either side, pick them all up and sow on.'
        : undefined,
    capture: captures[rules.capture],
    ending: `The game ends when a row is empty. ${leftovers[rules.leftovers]}${majority}`,
    pie: rules.pie
      ? "After the first player's first turn, the second player may swap sides instead of moving."
      : undefined,
  };
}
