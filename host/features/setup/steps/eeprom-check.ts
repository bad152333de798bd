import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { EepromContents } from '../../../board/serial/board-eeprom.ts';
import { decodeLog } from '../../../eeprom/board-log.ts';
import { decodeSetup, type StoredSetup } from '../../../eeprom/stored-setup.ts';
import { formatInputOrder, formatLightOrder } from '../../../store/wiring-settings.ts';

/** What is damaged in a board's EEPROM, or else what it holds. */
export function checkEeprom({
  setup,
  houseRules,
  log,
}: EepromContents): { ok: boolean; message: Phrase }[] {
  const stored = decodeSetup(setup);
  const { newest: game, damaged } = decodeLog(log);
  const damage = (code: 'setup-damaged' | 'doctor-rules-damaged' | 'doctor-log-damaged') => ({
    ok: false,
    message: phrase(code),
  });
  const sound = (message: Phrase) => ({ ok: true, message });
  return [
    setup.state === 'damaged'
      ? damage('setup-damaged')
      : sound(stored ? describeSetup(stored) : phrase('doctor-no-setup')),
    houseRules.state === 'damaged'
      ? damage('doctor-rules-damaged')
      : sound(phrase('doctor-house-rules', { count: houseRules.bytes[0] ?? 0 })),
    damaged
      ? damage('doctor-log-damaged')
      : sound(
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
