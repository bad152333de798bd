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
import { usableCap } from './power.ts';

/** Simulated rings have a supply of their own, as real ones must. */
const RING_SUPPLY_MILLIAMPS = 3000;

export interface BoardSetup {
  readonly wiring: Wiring;
  readonly controls: ControlSettings;
}

/**
 * How a board is built and played: as the flags say, and otherwise as it has `stored`. The `written`
 * settings serve a board that has nothing stored.
 */
export function boardFrom(
  options: BoardOptions,
  written: Partial<Settings>,
  stored?: StoredSetup,
): BoardSetup {
  const { kind, attached, store } = options;
  const settings = {
    ...DEFAULT_SETTINGS,
    ...written,
    ...(stored && setupAsSettings(stored, kind)),
    ...(store && written),
    ...flaggedSettings(options),
  };
  // With no board there are no real seeds either, whatever the settings say of the usual one.
  const pieces = attached ? settings[`${kind} pieces`] : (options.pieces ?? 'lights');
  const wiring: Wiring = {
    polarity: settings[`${kind} polarity`],
    pixelsPerHollow: settings[`${kind} pixels`],
    skippedPixels: settings[`${kind} skipped pixels`],
    brightness: settings[`${kind} brightness`],
    maxMilliamps: settings[`${kind} current cap`],
    inputOrder: parseInputOrder(settings[`${kind} input order`]),
    lightOrder: parseLightOrder(settings[`${kind} light order`]),
    colorOrder: settings[`${kind} colour order`],
    lowCurrent: settings[`${kind} low current`],
  };
  return {
    wiring: { ...wiring, maxMilliamps: capFor({ wiring, pieces }, options, written, stored) },
    controls: {
      pieces,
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

/** A cap that was asked for counts as it is. Any other is lowered to what this build can carry. */
function capFor(
  { wiring, pieces }: Pick<StoredSetup, 'wiring' | 'pieces'>,
  { kind, store, currentCap }: BoardOptions,
  written: Partial<Settings>,
  stored: StoredSetup | undefined,
): number {
  const hasRings = wiring.pixelsPerHollow > 1;
  const usbCap = DEFAULT_WIRING.maxMilliamps;
  const line = stored && !store ? undefined : written[`${kind} current cap`];
  // Single pixels are powered by USB, so a higher cap in the file was meant for another board's rings.
  const isForRings = line !== undefined && line > usbCap && !hasRings && !store && kind === 'board';
  const asked = currentCap ?? (isForRings ? undefined : line);
  if (asked !== undefined) return asked;
  if (!stored && hasRings && kind === 'simulator') return RING_SUPPLY_MILLIAMPS;
  const own = stored?.wiring ?? DEFAULT_WIRING;
  const hasLostRings = own.pixelsPerHollow > 1 && !hasRings;
  const maxMilliamps = hasLostRings ? Math.min(own.maxMilliamps, usbCap) : own.maxMilliamps;
  return usableCap({ wiring: { ...wiring, maxMilliamps }, pieces });
}

/** Throws an `InputError` if the options do not fit the `written` settings. */
export function checkFlags(options: BoardOptions, written: Partial<Settings>): void {
  checkSettings({ ...DEFAULT_SETTINGS, ...written, ...flaggedSettings(options) });
}

export function storedFormOf({ wiring, controls: { pieces, pace } }: BoardSetup): StoredSetup {
  return { wiring, pieces, pace };
}

/** The options as settings, so that they can override those in the file. */
function flaggedSettings(options: BoardOptions): Partial<Settings> {
  const { kind, pieces, pixels, skippedPixels, polarity, brightness, currentCap } = options;
  const values = {
    pieces,
    pixels,
    'skipped pixels': skippedPixels,
    polarity,
    brightness,
    'current cap': currentCap,
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      value === undefined ? [] : [[`${kind} ${key}`, value]],
    ),
  );
}

/** The settings that would say all that a board has stored. */
export function setupAsSettings(
  { wiring, pieces }: StoredSetup,
  kind: BoardKind,
): Partial<Settings> {
  return {
    [`${kind} polarity`]: wiring.polarity,
    [`${kind} input order`]: formatInputOrder(wiring.inputOrder),
    [`${kind} pixels`]: wiring.pixelsPerHollow,
    [`${kind} light order`]: formatLightOrder(wiring.lightOrder),
    [`${kind} colour order`]: wiring.colorOrder,
    [`${kind} low current`]: wiring.lowCurrent,
    [`${kind} skipped pixels`]: wiring.skippedPixels,
    [`${kind} pieces`]: pieces,
    [`${kind} current cap`]: wiring.maxMilliamps,
    [`${kind} brightness`]: wiring.brightness,
  };
}

/** The keys of `these` that `those` have with another value. */
export function differingKeys(
  these: Partial<Settings>,
  those: Partial<Settings>,
): (keyof Settings)[] {
  return (Object.keys(these) as (keyof Settings)[]).filter(
    (key) => key in those && those[key] !== these[key],
  );
}

/** The settings in which two setups differ. */
export function setupChanges(
  before: StoredSetup,
  after: StoredSetup,
  kind: BoardKind,
): { key: keyof Settings; from: string }[] {
  const [was, is] = [setupAsSettings(before, kind), setupAsSettings(after, kind)];
  const text = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
  return differingKeys(is, was).map((key) => ({ key, from: text(was[key]) }));
}
