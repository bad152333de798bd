// Reads and makes EEPROM images as docs/eeprom.md describes them, without the firmware's help.
import { EEPROM_LIMITS, EEPROM_VERSION } from '../../../host/board/eeprom.ts';
import { crc16 } from '../../../host/board/serial/framing.ts';
import { startOfLoggedGame } from '../../../host/eeprom/catch-up.ts';
import { decodeGames } from '../../../host/eeprom/game-log.ts';
import { decodeRules, encodeHouseRules } from '../../../host/eeprom/stored-rules.ts';
import { BLANK_SETUP, encodeSetup } from '../../../host/eeprom/stored-setup.ts';
import { newGame, playAll } from '../../../host/engine/index.ts';

const AT = { setup: 0, houseRules: 78, log: 176 };
const { slots } = EEPROM_LIMITS;

function checkOf(slot, value) {
  let crc = (slot ^ value) & 0xff;
  for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x80 ? 7 : 0)) & 0xff;
  return crc === 0xff ? 0 : crc;
}

/** The log's entries, oldest first. */
export function logIn(bytes) {
  const value = (slot) => bytes[AT.log + 2 * slot];
  const counts = (slot) => bytes[AT.log + 2 * slot + 1] === checkOf(slot, value(slot));
  const ring = Array.from({ length: slots }, (_, slot) => slot);
  const gap = ring.find((slot) => bytes[AT.log + 2 * slot + 1] === 0xff);
  return [...ring.slice(gap), ...ring.slice(0, gap)].filter(counts).map(value);
}

/** The newest whole game, played through by the engine, with its `opening` and `moves`. */
export function gameIn(bytes) {
  const logged = decodeGames(logIn(bytes)).at(-1);
  if (!logged) return undefined;
  const { opening } = logged;
  const { moves } = logged.moments.at(-1);
  const rules = decodeRules(opening.rules);
  return { ...playAll(newGame(rules, startOfLoggedGame(opening, rules)), moves), opening, moves };
}

/** `setup` has what differs from a blank board's, `log` is entries, and the first is in slot `from`. */
export function eepromWith({ setup, houseRules, log = [], from = 0 } = {}) {
  const bytes = new Uint8Array(1024).fill(0xff);
  const record = (address, contents) => {
    const body = [EEPROM_VERSION, ...contents];
    const crc = crc16(String.fromCharCode(...body));
    const copy = [...body, crc >> 8, crc & 0xff];
    bytes.set([...copy, ...copy], address);
  };
  if (setup) {
    const wiring = { ...BLANK_SETUP.wiring, ...setup.wiring };
    record(AT.setup, encodeSetup({ ...BLANK_SETUP, ...setup, wiring }));
  }
  if (houseRules) record(AT.houseRules, encodeHouseRules(houseRules, { bytes: [] }));
  log.forEach((value, index) => {
    const slot = (from + index) % slots;
    bytes.set([value, checkOf(slot, value)], AT.log + 2 * slot);
  });
  return bytes;
}
