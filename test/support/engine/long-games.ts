import {
  actionOf,
  legalPits,
  newGame,
  playInPlace,
  RULE_SETS,
  undoInPlace,
  workingGame,
} from '../../../host/engine/index.ts';

/** The pits of an Oware game that is still on after `length` random moves. It captures only where it must. */
export function longOwareMoves(length: number, random: () => number): number[] {
  const game = workingGame(newGame(RULE_SETS.oware));
  /** What a move gives away: the end of the game most of all. */
  const lossBy = (pit: number) => {
    const { after } = playInPlace(game, pit);
    undoInPlace(game, 1);
    return (after.toMove ? after.seeds[6] + after.seeds[13] : 100) + random();
  };
  while (game.plies.length < length) {
    const choices = legalPits(game.position, game.rules).map((pit) => ({ pit, loss: lossBy(pit) }));
    const [{ pit, loss }] = choices.sort((one, other) => one.loss - other.loss);
    if (loss < 100) playInPlace(game, pit);
    else undoInPlace(game, Math.ceil(random() * Math.min(game.plies.length, 40)));
  }
  return game.plies.map(actionOf);
}
