import { phrase } from '../base/phrase.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import { decodeSetup } from '../eeprom/stored-setup.ts';
import type { Settings } from '../store/settings-keys.ts';
import { printable } from '../store/text-file.ts';
import type { SetupNotice } from '../table/setup-offer.ts';
import type { BoardOptions } from './board-options.ts';
import {
  boardFrom,
  flaggedSettings,
  keysAtOdds,
  setupAsSettings,
  storedFormOf,
} from './board-setup.ts';

/** What must be said if the settings and a board's stored setup are at odds, or that is damaged. */
export function setupNoticeOf(
  part: EepromPart,
  options: BoardOptions,
  written: Partial<Settings>,
  settingsFile: string,
): SetupNotice | undefined {
  const { kind, port } = options;
  const stored = decodeSetup(part);
  const own = storedFormOf(boardFrom({ kind, attached: true }, {}, stored));
  const asked = storedFormOf(boardFrom({ kind, attached: true }, written, stored));
  const flagged = flaggedSettings(options);
  const keys = keysAtOdds(setupAsSettings(asked, kind), setupAsSettings(own, kind))
    .filter((key) => key in written && !(key in flagged) && key !== `${kind} brightness`)
    .join(', ');
  if (!keys)
    return part.state === 'damaged'
      ? { message: phrase('setup-damaged'), storable: false }
      : undefined;

  const where =
    kind === 'simulator' ? ' --sim' : port === undefined ? '' : ` --port ${printable(port)}`;
  const command = `sowlight setup --store${where}`;
  return stored
    ? {
        message: phrase('setup-overridden', { keys, path: printable(settingsFile), command }),
        storable: false,
      }
    : { message: phrase('setup-lacking', { keys, command }), storable: true };
}
