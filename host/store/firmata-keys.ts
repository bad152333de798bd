// The settings of a board that runs StandardFirmata.

import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import {
  DEFAULT_PIN_LISTS,
  FIRMATA_CHIPS,
  type FirmataChip,
  type FirmataLayout,
  firmataLayout,
  type PinList,
} from '../board/firmata/layout.ts';
import { choiceParser } from '../text/parsers.ts';
import { optional, type Setting, setting } from './setting.ts';

function pinList(list: PinList, about: string): Setting<string> {
  const { length } = DEFAULT_PIN_LISTS[list];
  const fallback = DEFAULT_PIN_LISTS[list].join(' ');
  const read = (text: string): string => {
    const pins = text
      .toUpperCase()
      .split(/[\s,]+/)
      .filter((word) => word !== '')
      .map((word) => /^([AD]?)(\d{1,3})$/.exec(word));
    if (pins.length !== length || pins.includes(null)) {
      throw new InputError(phrase('pin-count', { count: length, example: fallback }));
    }
    return pins.map((pin) => `${pin?.[1] || 'D'}${Number(pin?.[2])}`).join(' ');
  };
  return setting(read, fallback, about);
}

export const FIRMATA_SETTINGS = {
  firmata: optional(
    choiceParser(FIRMATA_CHIPS),
    'uno',
    'the board runs StandardFirmata: uno or mega',
  ),
  'firmata inputs': pinList('inputs', "South's pits 1-6, then North's"),
  'firmata register': pinList('register', "on an Uno: the 74HC595s' data, clock and latch"),
  'firmata lights': pinList('lights', "on a Mega: South's pits and store, then North's"),
};

/** Throws an `InputError` if the settings' pins cannot work on this chip. */
export function firmataLayoutFrom(
  chip: FirmataChip,
  settings: Readonly<Record<`firmata ${PinList}`, string>>,
): FirmataLayout {
  return firmataLayout(chip, {
    inputs: settings['firmata inputs'].split(' '),
    register: settings['firmata register'].split(' '),
    lights: settings['firmata lights'].split(' '),
  });
}

/** With no `firmata` line, a flag will name the chip. Throws if no chip can take the pins as changed. */
export function checkPinsForAnyChip(
  settings: Readonly<Record<`firmata ${PinList}`, string>>,
): void {
  const changed = (list: PinList): boolean =>
    settings[`firmata ${list}`] !== DEFAULT_PIN_LISTS[list].join(' ');
  if (changed('register')) firmataLayoutFrom('uno', settings);
  if (changed('lights')) firmataLayoutFrom('mega', settings);
  try {
    firmataLayoutFrom('mega', settings);
  } catch {
    firmataLayoutFrom('uno', settings);
  }
}
