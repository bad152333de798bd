// Builds the simulated board, and keeps its EEPROM in the home folder.

import { EEPROM_BYTES } from '../../../sim/chip/eeprom.ts';
import {
  blankImage,
  corruptImage,
  imageWithSetup,
  setupInImage,
} from '../../../sim/eeprom-image.ts';
import { Simulator } from '../../../sim/simulator.ts';
import type { Color } from '../../board/board.ts';
import { DEFAULT_WIRING, type Wiring } from '../../board/wiring.ts';
import type { BoardOptions } from '../../board-setup/board-options.ts';
import { boardFrom, storedFormOf } from '../../board-setup/board-setup.ts';
import type { LiveSetup } from '../../board-setup/live-setup.ts';
import { usableCap } from '../../board-setup/power.ts';
import type { SessionContext } from '../../context/context.ts';
import { type StoredSetup, sameWiring } from '../../eeprom/stored-setup.ts';
import { Saver } from '../../store/saver.ts';
import type { Settings } from '../../store/settings-keys.ts';
import { EepromFile } from './eeprom-file.ts';

/** The writes of a move, or of several, are saved together. */
const SAVE_WITHIN_MS = 1000;
/** Of the board's time. A byte takes 3.4 ms, so after this long the firmware has written all of a change. */
const WRITTEN_AFTER_MS = 10;

interface KeptSimulator {
  readonly simulator: Simulator;
  /** The LEDs for a screen. On the charger they show no move until the EEPROM's file has it. */
  shownPixels(): readonly Color[];
  /** The EEPROM has games that no host has saved. */
  readonly unread: boolean;
  /** A host has saved all that the EEPROM holds. */
  markRead(): void;
}

/** The lifetime stops it, and saves the EEPROM. */
export function startSimulator(
  options: BoardOptions,
  live: LiveSetup,
  { platform, lifetime, say }: SessionContext,
): KeptSimulator {
  const { home, hardware, clock } = platform;
  const { flaws } = options;
  // Noise must not replace what was kept.
  const file = flaws?.corrupt ? undefined : new EepromFile(home, say);
  lifetime.onEnd(() => file?.close());
  const kept = file?.read(EEPROM_BYTES);
  const image = kept?.image ?? blankImage();
  const { wiring, setup } = planOf(options, live.written, setupInImage(image));
  const simulator = new Simulator({
    hex: hardware.firmware(),
    clock: hardware.emulatorClock,
    wiring,
    damage: flaws?.damage,
    eeprom: file ? imageWithSetup(image, setup) : corruptImage(),
  });
  live.assume(file && setup);

  let unread = kept?.unread ?? false;
  let writingUntil = 0;
  let shown = simulator.pixels;

  // It ignores `savesAtOnce`, which would rewrite the file for every byte.
  const saver = new Saver({
    clock,
    write: () => file?.write({ image: simulator.eeprom.bytes, unread }),
    onFailure: say,
  });
  simulator.eeprom.writes.subscribe(() => {
    unread ||= !simulator.plugged || Boolean(options.offered);
    writingUntil = simulator.elapsedMs + WRITTEN_AFTER_MS;
    saver.saveWithin(SAVE_WITHIN_MS);
  });
  // A page that says "stored" may be reloaded at once.
  live.changes.subscribe(() => saver.flush());
  lifetime.onEnd(() => saver.stop());
  lifetime.start(simulator);

  return {
    simulator,
    shownPixels() {
      if (!simulator.plugged) {
        if (simulator.elapsedMs < writingUntil) return shown;
        saver.flush();
      }
      shown = simulator.pixels;
      return shown;
    },
    unread,
    markRead() {
      if (unread) saver.saveWithin(SAVE_WITHIN_MS);
      unread = false;
    },
  };
}

/** How the board is built, and the setup that it wakes with, which never contradicts that. */
function planOf(
  options: BoardOptions,
  written: Partial<Settings>,
  old: StoredSetup | undefined,
): { wiring: Wiring; setup: StoredSetup | undefined } {
  // As on a physical board, these flags are for one run only.
  const withoutFlags = {
    ...options,
    pieces: undefined,
    brightness: undefined,
    currentCap: undefined,
  };
  // What was chosen on the board lasts, unless a line of the settings says otherwise.
  const chosen = old && {
    'simulator pieces': old.pieces,
    'simulator brightness': old.wiring.brightness,
  };
  const lines = { ...chosen, ...written };
  const planned = storedFormOf(boardFrom(withoutFlags, lines));
  const { pixelsPerHollow, brightness } = planned.wiring;
  const keepsCap =
    !('simulator current cap' in written) &&
    old?.wiring.pixelsPerHollow === pixelsPerHollow &&
    old.pieces === planned.pieces;
  const maxMilliamps = keepsCap ? usableCap(old) : planned.wiring.maxMilliamps;

  const { flaws } = options;
  const build = flaws ? { ...DEFAULT_WIRING, pixelsPerHollow, ...flaws.wiring } : planned.wiring;
  const wiring = { ...build, brightness, maxMilliamps };
  // A flawed board knows its wiring only once `setup` has taught it.
  const knowsWiring = !flaws || (old && sameWiring(old.wiring, wiring));
  return { wiring, setup: knowsWiring ? { ...planned, wiring } : undefined };
}
