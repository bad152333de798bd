// Why a move is good, in a child's words.

import { type Phrase, phrase } from '../base/phrase.ts';
import {
  type Action,
  earlierPositions,
  type Game,
  legalPits,
  type Move,
  opponent,
  play,
  playMove,
  score,
  sideOf,
  winnerOf,
} from '../engine/index.ts';
import { familyOf } from './family.ts';
import { extras, newlyIn, targets } from './threats.ts';

export function adviceFor(game: Game, action: Action): Phrase {
  if (action === 'swap') return phrase('hint-swap');
  const { rules, position } = game;
  const moveOf = (pit: number): Move => playMove(rules, position, pit, earlierPositions(game));
  const move = moveOf(action);
  const others = legalPits(position, rules).filter((pit) => pit !== action);
  const special = familyOf(rules).advice(rules, move, others.map(moveOf));
  if (special) return special;

  const { side, pit, steps, after } = move;
  const banked = score(after.seeds, side) - score(position.seeds, side);
  const capture = steps.find((step) => step.type === 'capture');
  if (winnerOf(after) === side) return phrase('hint-wins', { pit });
  if (others.length === 0) return phrase('hint-only', { pit });
  if (capture) return phrase('hint-captures', { pit, seeds: capture.seeds });
  if (after.toMove === side) return phrase('hint-again', { pit });

  const saved = newlyIn(
    targets(rules, position, opponent(side)),
    targets(rules, after, opponent(side)),
  );
  if (saved !== undefined) return phrase('hint-protects', { pit, saved });
  if (banked > 1) return phrase('hint-banks', { pit, seeds: banked });
  if (newlyIn(targets(rules, after, side), targets(rules, position, side)) !== undefined)
    return phrase('hint-threatens', { pit });
  if (
    newlyIn(extras(rules, position, opponent(side)), extras(rules, after, opponent(side))) !==
    undefined
  )
    return phrase('hint-spoils', { pit });
  if (banked > 0) return phrase('hint-banks', { pit, seeds: banked });
  return steps.every(({ hollow }) => sideOf(hollow) === side)
    ? phrase('hint-keeps', { pit })
    : phrase('hint-least', { pit });
}

export function winsAtOnce(game: Game, action: Action): boolean {
  return winnerOf(play(game, action).position) === game.position.toMove;
}
