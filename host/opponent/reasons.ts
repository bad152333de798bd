// Why a move is good, in a child's words.
import {
  type Action,
  facing,
  type Game,
  legalPits,
  type Move,
  opponent,
  type Position,
  pitOf,
  playMove,
  type Rules,
  type Side,
  score,
  sideOf,
  winnerOf,
} from '../engine/index.ts';
import { seedCount } from '../words/narration.ts';

export function reasonFor({ rules, position }: Game, action: Action): string {
  if (action === 'swap') return 'the other side is the better one';
  const move = playMove(rules, position, action);
  const { side, steps, after } = move;
  const banked = score(after.seeds, side) - score(position.seeds, side);
  const capture = steps.find((step) => step.type === 'capture');
  if (winnerOf(after) === side) return 'wins the game';
  if (legalPits(position).length === 1) return 'is your only move';
  if (capture) return `captures ${seedCount(capture.seeds)}`;
  if (after.toMove === side) return 'ends in your store: move again';

  const saved = newlyIn(
    targets(rules, position, opponent(side)),
    targets(rules, after, opponent(side)),
  );
  if (saved !== undefined) return `protects pit ${saved}`;
  if (banked > 1) return `brings ${banked} seeds to your store`;
  if (newlyIn(targets(rules, after, side), targets(rules, position, side)) !== undefined)
    return 'gets a capture ready';
  if (
    newlyIn(extras(rules, position, opponent(side)), extras(rules, after, opponent(side))) !==
    undefined
  )
    return "spoils the other player's extra move";
  if (banked > 0) return 'drops a seed in your store';
  return steps.every(({ hollow }) => sideOf(hollow) === side)
    ? 'keeps your seeds on your own side'
    : 'gives the least away';
}

/** What `side` could play if it were its turn. */
function movesOf(rules: Rules, position: Position, side: Side): Move[] {
  const turn = { ...position, toMove: position.toMove && side };
  return legalPits(turn).map((pit) => playMove(rules, turn, pit));
}

/** The opponent's pits that `side` could capture. */
function targets(rules: Rules, position: Position, side: Side): number[] {
  return movesOf(rules, position, side).flatMap(({ steps }) =>
    steps.flatMap((step) =>
      step.type === 'capture' && step.seeds > 1 ? [pitOf(facing(step.hollow))] : [],
    ),
  );
}

/** The pits that would earn `side` another move. */
function extras(rules: Rules, position: Position, side: Side): number[] {
  return movesOf(rules, position, side)
    .filter(({ after }) => after.toMove === side)
    .map(({ pit }) => pit);
}

function newlyIn(pits: readonly number[], others: readonly number[]): number | undefined {
  return pits.find((pit) => !others.includes(pit));
}
