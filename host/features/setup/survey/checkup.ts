// The doctor's checks that need nobody at the board.

import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import type { EepromContents } from '../../../board/serial/board-eeprom.ts';
import type { SerialBoard } from '../../../board/serial/serial-board.ts';
import { decodeLog } from '../../../eeprom/board-log.ts';
import { decodeSetup, type StoredSetup } from '../../../eeprom/stored-setup.ts';
import { formatInputOrder, formatLightOrder } from '../../../store/wiring-settings.ts';
import type { Finding } from './view.ts';

const PROBES = 100;
const MOST_ERRORS = 2;
const SLOWEST_ROUND_TRIP_MS = 40;

/** Gives nothing unless the board is connected throughout. */
export async function checkUp(board: SerialBoard): Promise<Finding[] | undefined> {
  const { connection, eeprom, firmware: version = '', health: before } = board;
  if (connection.state !== 'connected' || !eeprom) return undefined;
  for (let probe = 0; probe < PROBES; probe++) if (!(await board.status())) return undefined;
  const { resends, roundTripMs = 0 } = board.health;
  const errors = resends - before.resends;
  const figures = phrase('doctor-link', { errors, count: PROBES, ms: roundTripMs.toFixed(1) });
  const ok = errors <= MOST_ERRORS && roundTripMs <= SLOWEST_ROUND_TRIP_MS;
  return [
    { check: 'port', ok: true, message: phrase('doctor-port-open', { path: connection.path }) },
    { check: 'firmware', ok: true, message: phrase('doctor-firmware', { version }) },
    {
      check: 'link',
      ok,
      message: ok
        ? phrase('doctor-good-link', { figures })
        : paragraph(figures, phrase('doctor-poor-link')),
    },
    ...checkEeprom(eeprom.contents),
  ];
}

/** What is damaged in a board's EEPROM, or else what it holds. */
function checkEeprom({ setup, houseRules, log }: EepromContents): Finding[] {
  const stored = decodeSetup(setup);
  const { newest: game, damaged } = decodeLog(log);
  const finding = (isDamaged: boolean, damage: Phrase, contents: Phrase): Finding => ({
    check: 'eeprom',
    ok: !isDamaged,
    message: isDamaged ? damage : contents,
  });
  return [
    finding(
      setup.state === 'damaged',
      phrase('setup-damaged'),
      stored ? describeSetup(stored) : phrase('doctor-no-setup'),
    ),
    finding(
      houseRules.state === 'damaged',
      phrase('doctor-rules-damaged'),
      phrase('doctor-house-rules', { count: houseRules.bytes[0] ?? 0 }),
    ),
    finding(
      damaged,
      phrase('doctor-log-damaged'),
      game && !game.opening.needsHost
        ? phrase('doctor-game', { moves: game.moments.at(-1)?.moves.length ?? 0 })
        : phrase('doctor-no-game'),
    ),
  ];
}

function describeSetup({ wiring, pieces }: StoredSetup): Phrase {
  return phrase('doctor-setup', {
    pieces,
    polarity: wiring.polarity,
    pixels: wiring.pixelsPerHollow,
    skipped: wiring.skippedPixels,
    colors: wiring.colorOrder,
    cap: wiring.maxMilliamps,
    brightness: wiring.brightness,
    inputs: formatInputOrder(wiring.inputOrder),
    lights: formatLightOrder(wiring.lightOrder),
  });
}
