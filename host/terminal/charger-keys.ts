import { lightOfInput } from '../board/board.ts';
import { type Charger, pitsOfGesture } from '../controls/charger.ts';
import type { Gesture } from '../controls/hands/gestures.ts';
import { PIT_KEYS } from '../controls/pit-keys.ts';
import type { KeyHelp } from './text.ts';

/** For the wall socket. */
export const CHARGER_KEY = 'w';

const GESTURE_KEYS: ReadonlyMap<string, Gesture> = new Map([
  ['u', 'undo'],
  ['s', 'yes'],
  ['a', 'yes'],
  ['h', 'hint'],
  ['n', 'new'],
  ['m', 'menu'],
  ['c', 'score'],
]);

export const CHARGER_KEY_HELP: KeyHelp = [
  ['1-6', 'South'],
  ['7 8 9 0 - =', 'North'],
  ['p', 'hold next'],
  [CHARGER_KEY, 'back to the computer'],
  ['u', 'undo'],
  ['s', 'yes'],
  ['h', 'hint'],
  ['c', 'score'],
  ['n', 'new game'],
  ['m', 'menu'],
  ['q', 'quit'],
];

/** The keys while the simulated board is on a charger. Nobody here knows whose turn it is. */
export class ChargerKeys {
  readonly #charger: Charger;
  #holdNext = false;

  constructor(charger: Charger) {
    this.#charger = charger;
  }

  /** Gives false for a key that is left to the game. */
  press(key: string): boolean {
    const charger = this.#charger;
    if (!charger.alone) {
      if (key === CHARGER_KEY) void charger.charge();
      return key === CHARGER_KEY;
    }
    const gesture = GESTURE_KEYS.get(key);
    const input = key.length === 1 ? PIT_KEYS.indexOf(key) : -1;
    if (key === CHARGER_KEY) charger.plug();
    else if (gesture) charger.press(pitsOfGesture(gesture));
    else if (input >= 0) charger.press([lightOfInput(input)], this.#holdNext);
    this.#holdNext = key === 'p';
    return true;
  }
}
