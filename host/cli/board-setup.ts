import { DEFAULT_WIRING, type Wiring } from '../board/wiring.ts';
import type { BoardSetup } from '../session/board.ts';
import { type BoardKind, checkSettings, type Settings } from '../store/settings-keys.ts';
import {
  formatInputOrder,
  formatLightOrder,
  parseInputOrder,
  parseLightOrder,
} from '../store/wiring-settings.ts';
import type { BoardFlags } from './flags.ts';

/** Simulated rings have a supply of their own, as real ones must. */
const RING_SUPPLY_MILLIAMPS = 3000;

/** How a board is built and played: as the flags say, and otherwise as the settings do. */
export function boardFrom(flags: BoardFlags, settings: Settings, kind: BoardKind): BoardSetup {
  const { pixels = settings[`${kind} pixels`] } = flags;
  checkSettings({ ...settings, [`${kind} pixels`]: pixels });
  const cap = settings[`${kind} current cap`];
  const ownSupply = kind === 'simulator' && pixels > 1 && cap === DEFAULT_WIRING.maxMilliamps;
  return {
    wiring: {
      polarity: flags.polarity ?? settings[`${kind} polarity`],
      pixelsPerHollow: pixels,
      brightness: flags.brightness ?? settings[`${kind} brightness`],
      maxMilliamps: ownSupply ? RING_SUPPLY_MILLIAMPS : cap,
      inputOrder: parseInputOrder(settings[`${kind} input order`]),
      lightOrder: parseLightOrder(settings[`${kind} light order`]),
      colorOrder: settings[`${kind} colour order`],
    },
    controls: {
      pieces: flags.pieces ?? settings[`${kind} pieces`],
      pace: flags.pace ?? settings.pace,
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

/** The settings that say how a board is soldered. */
export function learntSettings(wiring: Wiring, kind: BoardKind): Partial<Settings> {
  return {
    [`${kind} polarity`]: wiring.polarity,
    [`${kind} input order`]: formatInputOrder(wiring.inputOrder),
    [`${kind} pixels`]: wiring.pixelsPerHollow,
    [`${kind} light order`]: formatLightOrder(wiring.lightOrder),
    [`${kind} colour order`]: wiring.colorOrder,
  };
}
