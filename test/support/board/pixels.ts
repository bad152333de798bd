// Reads a strip of one pixel a hollow, without asking host/lights what it should be.
import { applyStep, HOLLOWS, isStore, sideOf, winnerOf } from '../../../host/engine/index.ts';

/** A pit's brightness grows with its seeds up to so many. */
const MOST_TOLD_APART = 12;

export const brightnessOf = (color) => Math.max(color >> 16, (color >> 8) & 0xff, color & 0xff);
export const isWhite = (color) => color > 0 && color === (color & 0xff) * 0x010101;

/**
 * Whether these hollows are dark if empty and else in their side's colour, with the fuller of two
 * pits of a row the brighter.
 */
export function showsCounts(pixels, seeds, hollows = HOLLOWS) {
  const ownerOf = (color) => color > 0 && (color >> 16 > (color & 0xff) ? 'south' : 'north');
  const isOwn = (hollow) =>
    !isWhite(pixels[hollow]) && ownerOf(pixels[hollow]) === (seeds[hollow] > 0 && sideOf(hollow));
  const pits = hollows.filter((hollow) => !isStore(hollow));
  const count = (pit) => Math.min(seeds[pit], MOST_TOLD_APART);
  const inOrder = (a, b) =>
    sideOf(a) !== sideOf(b) ||
    Math.sign(count(a) - count(b)) === Math.sign(brightnessOf(pixels[a]) - brightnessOf(pixels[b]));
  return hollows.every(isOwn) && pits.every((a) => pits.every((b) => inOrder(a, b)));
}

/** Whether a frame is the first step of this move: its pit white, and the others as they were. */
export function showsPickup(pixels, { steps: [{ hollow }], before }) {
  const others = HOLLOWS.filter((each) => each !== hollow);
  return isWhite(pixels[hollow]) && showsCounts(pixels, before.seeds, others);
}

/** Whether these frames have each drop of a move in turn: a white hand, over the seeds so far. */
export function showDrops(frames, { steps, before }) {
  const seeds = [...before.seeds];
  let from = 0;
  for (const step of steps) {
    applyStep(seeds, step);
    if (step.type !== 'drop') continue;
    const isRight = (pixels) =>
      isWhite(pixels[step.hollow]) && seeds.every((count, at) => count > 0 === pixels[at] > 0);
    from = frames.findIndex((pixels, index) => index >= from && isRight(pixels));
    if (from < 0) return false;
  }
  return true;
}

/** Whether both stores, and every pit that is not in a winner's waves, show the end of the game. */
export function showsResult(pixels, position) {
  const winner = winnerOf(position);
  const still = HOLLOWS.filter(
    (hollow) => isStore(hollow) || ![sideOf(hollow), 'draw'].includes(winner),
  );
  const [south, north] = HOLLOWS.filter(isStore).map((store) => brightnessOf(pixels[store]));
  const winnerIsBrighter =
    winner === 'draw' || (winner === 'south' ? south > north : north > south);
  return winnerIsBrighter && showsCounts(pixels, position.seeds, still);
}
