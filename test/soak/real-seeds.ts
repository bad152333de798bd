import { REACTION_MS } from '../../host/controls/timings.ts';
import { afterSteps, bankedFrom, hollowOf, isStore, opponent } from '../../host/engine/index.ts';
import { chorePicture, shows } from './pictures.ts';

/** For a sensed path to move on by itself past a store, or for the sensors to be armed. */
const PATIENCE_MS = 4000;
/** A blink and a half. */
const BLINKS_MS = 1100;
/** After each instruction, the chance that the visitors do all the rest without the lights. */
const IMPATIENCE = 0.15;

/**
 * The seeds that lie on a board played with `seeds` or `sensed`. Visitors move them only as they are
 * told to, so a wrong or a lost instruction leaves them unlike the referee's.
 */
export class RealSeeds {
  #laid;
  /** A plain path stays lit after it is sown. */
  #done;

  constructor({ world, referee, hand, random }) {
    Object.assign(this, { world, referee, hand, random });
  }

  /** They have been moved without this host. */
  lieAt(seeds) {
    this.#laid = seeds;
  }

  /** Does what is owed, so that a move can follow. Unless the board is `sound`, the app says "done". */
  async catchUp({ sound = true, wholly = false } = {}) {
    const { world, referee } = this;
    const { layout } = world.interaction;
    if (layout)
      this.#laid = referee.game.start.seeds.map((_, hollow) => (isStore(hollow) ? 0 : layout));
    for (let count = 0; world.interaction.activity.type === 'chore'; count++) {
      const { activity } = world.interaction;
      if (count > 0 && this.random() < IMPATIENCE) {
        this.#laid = referee.game.position.seeds;
        await this.#tellApp(activity, true);
        break;
      }
      if (sound) await this.#seeLights(activity);
      this.#move(activity.chore);
      if (!activity.owed && !wholly) break;
      await (sound ? this.#tellBoard(activity.chore) : this.#tellApp(activity, false));
      const gone = () => world.interaction.activity.chore !== activity.chore;
      await referee.until(
        gone,
        PATIENCE_MS,
        `an instruction (${activity.chore.type}) would not go`,
        50,
      );
    }
    const armed = () => world.interaction.activity.type !== 'unarmed';
    await referee.until(armed, PATIENCE_MS, 'the sensors were not armed', 50);
    referee.check(
      String(this.#laid) === String(referee.game.position.seeds),
      `the instructions left the real seeds at ${this.#laid}, not ${referee.game.position.seeds}`,
    );
  }

  async #seeLights({ chore }) {
    const { world, referee } = this;
    const lit = () => {
      const { activity } = world.interaction;
      return (
        activity.chore === chore &&
        shows(world.device.pixels(), chorePicture(activity, referee.game.position))
      );
    };
    await referee.until(lit, BLINKS_MS, `the LEDs did not show an instruction (${chore.type})`, 20);
  }

  #move(chore) {
    if (chore === this.#done) return;
    this.#done = chore;
    if (chore.type === 'steps') this.#laid = afterSteps(this.#laid, chore.steps);
    if (chore.type === 'fix')
      this.#laid = (this.#laid ?? Array(14).fill(0)).with(chore.hollow, chore.seeds);
  }

  #tellApp({ since }, all) {
    return this.world.host.page.ask({ type: 'play.done', all, since, seen: this.world.seen });
  }

  async #tellBoard(chore) {
    const { world, referee, hand } = this;
    const { since } = world.interaction.activity;
    if (chore.type === 'fix')
      await world.device.pass(Math.max(0, since + REACTION_MS - world.clock.now()));
    if (chore.type !== 'steps') return hand.pick(isStore(chore.hollow) ? 0 : chore.hollow);
    // A pit of the side to move could be its next move.
    if (world.pieces === 'seeds')
      return hand.pick(hollowOf(opponent(referee.game.position.toMove ?? 'south'), 1));

    for (const { type, hollow } of chore.steps)
      if (['drop', 'sweep'].includes(type) && !isStore(hollow)) await hand.touch(hollow);
    const last = chore.steps.at(-1);
    const scooped = last.type === 'capture' ? bankedFrom(last).at(-1) : chore.relay;
    if (scooped !== undefined) await hand.pick(scooped);
  }
}
