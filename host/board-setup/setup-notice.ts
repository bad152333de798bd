import { phrase } from '../base/phrase.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import type { Wiring } from '../board/wiring.ts';
import { BLANK_SETUP, decodeSetup, type StoredSetup } from '../eeprom/stored-setup.ts';
import { printable } from '../store/text-file.ts';
import type { SetupNotice } from '../table/setup-offer.ts';
import type { BoardOptions } from './board-options.ts';
import { setupChanges } from './board-setup.ts';
import { darkCurrent } from './power.ts';

/** The notice that a board's stored setup calls for, if any. `used` is the host's setup without flags. */
export function setupNoticeOf(
  part: EepromPart,
  used: StoredSetup,
  options: BoardOptions,
): SetupNotice | undefined {
  const { kind } = options;
  const stored = decodeSetup(part);
  if (stored) {
    const [cap, own] = [used.wiring.maxMilliamps, stored.wiring.maxMilliamps];
    const rings = used.wiring.pixelsPerHollow > 1;
    return cap < own
      ? { message: phrase('setup-cap-lowered', { cap, own, rings }), storable: true }
      : undefined;
  }
  const keys = setupChanges(BLANK_SETUP, used, kind)
    .map(({ key }) => key)
    .filter((key) => key !== `${kind} brightness`)
    .join(', ');
  if (keys)
    return {
      message: phrase('setup-lacking', { keys, command: storeCommand(options) }),
      storable: true,
    };
  return part.state === 'damaged'
    ? { message: phrase('setup-damaged'), storable: false }
    : undefined;
}

/** Says why no light shows, if the cap is the cause. */
export function darkNoticeOf(wiring: Wiring): SetupNotice | undefined {
  const [cap, dark] = [wiring.maxMilliamps, darkCurrent(wiring)];
  return cap > dark
    ? undefined
    : { message: phrase('setup-cap-dark', { cap, dark }), storable: false };
}

/** The command that stores the settings on this board. */
export function storeCommand({ kind, port }: BoardOptions): string {
  const where = port === undefined ? '' : ` --port ${printable(port)}`;
  return `sowlight setup --store${kind === 'simulator' ? ' --sim' : where}`;
}
