import { pick } from '../../../host/base/random.ts';
import {
  actionOf,
  legalPits,
  newGame,
  playInPlace,
  RULE_SETS,
  undoInPlace,
  workingGame,
} from '../../../host/engine/index.ts';

/** The pits of an Oware game of `length` random moves, in which nothing is captured and which is still on. */
export function longOwareMoves(length: number, random: () => number): number[] {
  const game = workingGame(newGame(RULE_SETS.oware));
  const isQuiet = (pit: number) => {
    const { after } = playInPlace(game, pit);
    undoInPlace(game, 1);
    return after.toMove && after.seeds[6] + after.seeds[13] === 0;
  };
  while (game.plies.length < length) {
    const pits = legalPits(game.position, game.rules).filter(isQuiet);
    if (pits.length > 0) playInPlace(game, pick(random, pits));
    // Now and then it goes far back, since a dead end may be deep.
    else undoInPlace(game, Math.min(game.plies.length, Math.ceil(2 / Math.sqrt(1 - random()))));
  }
  return game.plies.map(actionOf);
}
