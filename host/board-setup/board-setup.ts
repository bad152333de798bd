import { DEFAULT_WIRING, type Wiring } from '../board/wiring.ts';
import type { ControlSettings } from '../controls/settings.ts';
import type { StoredSetup } from '../eeprom/stored-setup.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import { type BoardKind, checkSettings, type Settings } from '../store/settings-keys.ts';
import {
  formatInputOrder,
  formatLightOrder,
  parseInputOrder,
  parseLightOrder,
} from '../store/wiring-settings.ts';
import type { BoardOptions } from './board-options.ts';

/** Simulated rings have a supply of their own, as real ones must. */
const RING_SUPPLY_MILLIAMPS = 3000;

export interface BoardSetup {
  readonly wiring: Wiring;
  readonly controls: ControlSettings;
}

/**
 * How a board is built and played, key by key: as the options say, or else the `written` settings,
 * or else the board itself. Throws an `InputError` if the options do not fit the settings.
 */
export function boardFrom(
  options: BoardOptions,
  written: Partial<Settings>,
  stored?: StoredSetup,
): BoardSetup {
  const { kind, attached } = options;
  const given = { ...written, ...flaggedSettings(options) };
  checkSettings({ ...DEFAULT_SETTINGS, ...given });
  const settings = { ...DEFAULT_SETTINGS, ...(stored && setupAsSettings(stored, kind)), ...given };
  const [pixels, cap] = [settings[`${kind} pixels`], settings[`${kind} current cap`]];
  const ownSupply = kind === 'simulator' && pixels > 1 && cap === DEFAULT_WIRING.maxMilliamps;
  return {
    wiring: {
      polarity: settings[`${kind} polarity`],
      pixelsPerHollow: pixels,
      skippedPixels: settings[`${kind} skipped pixels`],
      brightness: settings[`${kind} brightness`],
      maxMilliamps: ownSupply ? RING_SUPPLY_MILLIAMPS : cap,
      inputOrder: parseInputOrder(settings[`${kind} input order`]),
      lightOrder: parseLightOrder(settings[`${kind} light order`]),
      colorOrder: settings[`${kind} colour order`],
    },
    controls: {
      // With no board there are no real seeds either, whatever the settings say of the usual one.
      pieces: attached ? settings[`${kind} pieces`] : (options.pieces ?? 'lights'),
      pace: options.pace ?? settings.pace,
      sensors: {
        flickerMs: settings['sensor flicker'],
        dwellMs: settings['sensor dwell'],
        quietMs: settings['sensor quiet'],
        dropMs: settings['sensor drop'],
        gestureMs: settings['sensor gesture'],
      },
    },
  };
}

export function storedFormOf({ wiring, controls: { pieces, pace } }: BoardSetup): StoredSetup {
  return { wiring, pieces, pace };
}

/** The settings that the options stand in for. */
export function flaggedSettings(options: BoardOptions): Partial<Settings> {
  const { kind, pieces, pixels, skippedPixels, polarity, brightness } = options;
  const values = { pieces, pixels, 'skipped pixels': skippedPixels, polarity, brightness };
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      value === undefined ? [] : [[`${kind} ${key}`, value]],
    ),
  );
}

/** The settings that say how a board is soldered. */
export function learntSettings(wiring: Wiring, kind: BoardKind): Partial<Settings> {
  return {
    [`${kind} polarity`]: wiring.polarity,
    [`${kind} input order`]: formatInputOrder(wiring.inputOrder),
    [`${kind} pixels`]: wiring.pixelsPerHollow,
    [`${kind} light order`]: formatLightOrder(wiring.lightOrder),
    [`${kind} colour order`]: wiring.colorOrder,
    [`${kind} skipped pixels`]: wiring.skippedPixels,
  };
}

/** The settings that would say all that a board has stored. */
export function setupAsSettings(
  { wiring, pieces }: StoredSetup,
  kind: BoardKind,
): Partial<Settings> {
  return {
    ...learntSettings(wiring, kind),
    [`${kind} pieces`]: pieces,
    [`${kind} current cap`]: wiring.maxMilliamps,
    [`${kind} brightness`]: wiring.brightness,
  };
}

/** The keys of `these` that `those` have with another value. */
export function keysAtOdds(these: Partial<Settings>, those: Partial<Settings>): (keyof Settings)[] {
  return (Object.keys(these) as (keyof Settings)[]).filter(
    (key) => key in those && those[key] !== these[key],
  );
}
