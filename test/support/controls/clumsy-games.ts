import { pick, seededRandom } from '../../../host/base/random.ts';
import { actionOf, legalPits, play, RULE_SETS } from '../../../host/engine/index.ts';
import { makeBoardGame } from '../table.ts';
import { ClumsyHand } from './clumsy-hand.ts';

/** Longer than this without being armed, with the hand idle, is a stall. */
const NOTICE_MS = 6000;
const STALL_MS = 15_000;

/** Plays a whole game by hand, and says what went wrong, if anything. */
export async function playByHand(seed, settings) {
  const random = seededRandom(seed);
  const rules = pick(random, Object.values(RULE_SETS));
  const game = await makeBoardGame({ pieces: 'sensed', rules, settings, lit: false });
  const hand = new ClumsyHand(game.board, game.clock, random);
  const meant = [];
  while (game.table.state.game.position.toMove) {
    for (let waited = 0; game.activity.type !== 'resting'; waited += 100) {
      // A chain lies on the path, so a quick scoop passes for a drop that went unseen. The pit then
      // goes on blinking, which is safer than a capture left lying, and the hand comes back to it.
      const last = game.activity.chore?.steps?.at(-1);
      if (waited === NOTICE_MS && last?.chain) hand.touch(last.takes.at(-1), 800);
      if (waited > STALL_MS) return `seed ${seed}: a stall after move ${meant.length}`;
      game.clock.advance(100);
    }
    const before = game.table.state.game;
    const move = play(before, pick(random, legalPits(before.position, rules))).plies.at(-1);
    meant.push(move.pit);
    hand.wander(hand.between(0, 2000));
    hand.sow(move.steps);
    const played = game.table.state.game.plies.map(actionOf);
    if (played.join() !== meant.join())
      return `seed ${seed}: meant ${meant.slice(-2)}, got ${played.slice(meant.length - 2)}`;
  }
  return undefined;
}

/** What went wrong in so many games. */
export async function faultsByHand(games) {
  const faults = [];
  for (let seed = 0; seed < games; seed++) faults.push(await playByHand(seed));
  return faults.filter(Boolean);
}
