import { HAND_OVER_MS } from '../../../host/board/eeprom.ts';
import { GESTURES } from '../../../host/controls/hands/gestures.ts';
import { BUTTON_MS } from '../../../host/controls/timings.ts';
import { ManualClock, Simulator } from '../../../host/library/sim.ts';
import { gameIn } from './eeprom.ts';

const inputOf = (side, pit) => (side === 'south' ? 0 : 6) + pit - 1;

/** What a person does at a simulated board. `wait` lets its time pass, and may be asynchronous. */
export function handsAt(sim, wait) {
  return {
    /** Returns once the move, if it is one, is saved. */
    async tap(side, pit, ms = 50) {
      sim.tap(inputOf(side, pit), ms);
      await wait(ms + 40);
    },
    async gesture(name, side = 'south') {
      for (const pit of GESTURES[name]) sim.tap(inputOf(side, pit), BUTTON_MS.gesture + 50);
      await wait(BUTTON_MS.gesture + 300);
    },
  };
}

/** The firmware on a charger, ready to play unless it is left `waking`. `game` is what its EEPROM holds. */
export function boardAlone({ waking = false, ...options } = {}) {
  const clock = new ManualClock();
  const sim = new Simulator({ clock, ...options });
  const wait = (ms) => clock.advance(ms);
  const wake = () => {
    sim.charge();
    wait(HAND_OVER_MS.waking + 150);
  };
  sim.start();
  if (!waking) wake();
  return { clock, sim, wait, wake, ...handsAt(sim, wait), game: () => gameIn(sim.eeprom.bytes) };
}
