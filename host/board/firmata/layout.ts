// Which pins a Firmata board uses. The settings need this, so it must not load johnny-five.
import { InputError } from '../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../base/phrase.ts';
import { LIGHT_COUNT } from '../board.ts';
import { PINS } from '../wiring.ts';

export const FIRMATA_BAUD_RATE = 57_600;
export const FIRMATA_CHIPS = ['uno', 'mega'] as const;
export type FirmataChip = (typeof FIRMATA_CHIPS)[number];

interface ChipFacts {
  readonly digitalPins: number;
  readonly analogPins: number;
  /** How many pins StandardFirmata may list. A Nano's A6 and A7 count, but are of no use here. */
  readonly pinCounts: readonly number[];
  /** How long to say nothing after opening the port. Any byte keeps a Mega in its bootloader. */
  readonly quietMs: number;
}

export const CHIP_FACTS: Record<FirmataChip, ChipFacts> = {
  uno: { digitalPins: 14, analogPins: 6, pinCounts: [20, 22], quietMs: 0 },
  mega: { digitalPins: 54, analogPins: 16, pinCounts: [70], quietMs: 2000 },
};

/** Pins by the names printed on the board. */
export interface FirmataLayout {
  readonly chip: FirmataChip;
  readonly inputs: readonly string[];
  /** On an Uno, the shift registers' data, clock and latch. On a Mega, the 14 lights. */
  readonly outputs: readonly string[];
}

/** The settings can change these. `register` is for an Uno, and `lights` for a Mega. */
export const DEFAULT_PIN_LISTS: Record<PinList, readonly string[]> = {
  inputs: PINS.inputs,
  /** Lights 0-7 are Q0-Q7 of the 74HC595 on the data pin, and 8-13 are Q0-Q5 of the second. */
  register: ['A2', 'A3', 'A4'],
  /** D22-D35. */
  lights: Array.from({ length: LIGHT_COUNT }, (_, light) => `D${22 + light}`),
};

export type PinList = 'inputs' | 'register' | 'lights';
type PinChoices = Partial<typeof DEFAULT_PIN_LISTS>;

/** Throws an `InputError` that names the setting, if the pins cannot work on this chip. */
export function firmataLayout(chip: FirmataChip, choices: PinChoices = {}): FirmataLayout {
  const { digitalPins, analogPins } = CHIP_FACTS[chip];
  const users = new Map<string, PinList>();
  const checked = (list: PinList): readonly string[] => {
    const pins = choices[list] ?? DEFAULT_PIN_LISTS[list];
    for (const pin of pins) {
      const refuse = (why: Phrase): InputError => {
        const last = { digital: digitalPins - 1, analog: analogPins - 1 };
        return new InputError(paragraph(why, phrase('firmata-free-pins', last)));
      };
      const number = Number(pin.slice(1));
      const user = users.get(pin);
      if (number >= (pin[0] === 'A' ? analogPins : digitalPins)) {
        throw refuse(phrase('firmata-no-such-pin', { list, pin, chip }));
      }
      if (pin[0] === 'D' && number < 2) throw refuse(phrase('firmata-usb-pin', { list, pin }));
      if (user === list) throw refuse(phrase('firmata-pin-twice', { list, pin }));
      if (user) throw refuse(phrase('firmata-pin-shared', { list, pin, user }));
      users.set(pin, list);
    }
    return pins;
  };
  return {
    chip,
    inputs: checked('inputs'),
    outputs: checked(chip === 'uno' ? 'register' : 'lights'),
  };
}

/** Firmata numbers the analog pins on from the digital ones. */
export function pinNumber(chip: FirmataChip, pin: string): number {
  return Number(pin.slice(1)) + (pin[0] === 'A' ? CHIP_FACTS[chip].digitalPins : 0);
}
