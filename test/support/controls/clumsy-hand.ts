import { pick } from '../../../host/base/random.ts';
import { inputOfLight } from '../../../host/board/board.ts';
import { bankedFrom, isStore } from '../../../host/engine/index.ts';

/** A hand needs this long to leave a pit and come back. Two touches any closer are one. */
const TRAVEL_MS = 60;

/**
 * A hand over rim sensors. It sows at its own pace and never looks at the lights. All times are
 * drawn evenly from their ranges.
 */
export class ClumsyHand {
  #covered = new Array(12).fill(0);
  #flickering = -1;

  constructor(board, clock, random) {
    Object.assign(this, { board, clock, random });
    this.#flickerSoon();
  }

  between(low, high) {
    return low + this.random() * (high - low);
  }

  /** Carries out a move's steps with real seeds. */
  sow(steps) {
    for (const step of steps) {
      if (step.type === 'pickup') this.touch(step.hollow, this.between(500, 1500));
      else if (step.type === 'drop')
        this.touch(this.random() < 0.2 ? undefined : step.hollow, this.between(50, 300));
      else if (step.type === 'sweep') this.touch(step.hollow, this.between(100, 1500));
      else if (step.type === 'capture') {
        const pits = [...bankedFrom(step)];
        for (const pit of this.random() < 0.5 ? pits : pits.reverse())
          this.touch(pit, this.between(100, 1500));
      }
    }
  }

  /** Travels to a hollow and stays there. Stores have no sensors, and some drops go unseen. */
  touch(hollow, ms) {
    this.wander(this.between(TRAVEL_MS, 900));
    if (hollow !== undefined && !isStore(hollow)) {
      const input = inputOfLight(hollow);
      this.#cover(input, 0, ms);
      if (ms > 200 && this.random() < 0.3)
        this.#cover(this.#beside(input), this.between(0, ms - 200), this.between(20, 200));
    }
    this.clock.advance(ms);
  }

  /** Spends `ms` in the air, now and then brushing up to three pits in a row. */
  wander(ms) {
    const room = ms - 2 * TRAVEL_MS;
    if (room > 300 && this.random() < 0.3) {
      const start = TRAVEL_MS + this.between(0, room - 300);
      const first = Math.floor(this.between(0, 12));
      for (let count = 0, last = this.between(0, 3); count < last; count++) {
        this.#cover((first + count) % 12, start + 50 * count, this.between(20, 200));
      }
    }
    this.clock.advance(ms);
  }

  #beside(input) {
    return pick(
      this.random,
      [input - 1, input + 1, 11 - input].filter((other) => other >= 0 && other < 12),
    );
  }

  #cover(input, afterMs, ms) {
    const change = (by) => () => {
      this.#covered[input] += by;
      this.#signal(input);
    };
    this.clock.after(afterMs, change(1));
    this.clock.after(afterMs + ms, change(-1));
  }

  /** About once a second, one sensor says the wrong thing: half of the time, the one under the hand. */
  #flickerSoon() {
    this.clock.after(this.between(200, 2000), () => {
      const covered = this.#covered.findIndex(Boolean);
      const input = covered >= 0 && this.random() < 0.5 ? covered : Math.floor(this.between(0, 12));
      this.#flickering = input;
      this.#signal(input);
      this.clock.after(this.between(1, 30), () => {
        this.#flickering = -1;
        this.#signal(input);
        this.#flickerSoon();
      });
    });
  }

  #signal(input) {
    if (this.#covered[input] > 0 !== (this.#flickering === input)) this.board.down(input);
    else this.board.up(input);
  }
}
