import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../host/base/random.ts';
import { EEPROM_LIMITS } from '../../host/board/eeprom.ts';
import { decodeLog } from '../../host/eeprom/board-log.ts';
import { changesToCatchUp, startOfLoggedGame } from '../../host/eeprom/catch-up.ts';
import { entriesToCopy, loggedMomentOf } from '../../host/eeprom/copy.ts';
import { decodeGames, keyOf } from '../../host/eeprom/game-log.ts';
import { boardCanPlay, decodeRules } from '../../host/eeprom/stored-rules.ts';
import { canSwap, legalPits } from '../../host/engine/index.ts';
import { applyChange } from '../../host/table/changes.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';
import { formatRecord, parseRecord } from '../../host/table/record.ts';
import { anyKalahRules } from '../support/engine/arbitraries.ts';

const AS_STORED = { miswired: false, pieces: 'lights', storedPieces: 'lights' };

function changeFor({ game }, whim) {
  const pits = legalPits(game.position, game.rules);
  if (game.plies.length > 0 && (whim % 5 === 0 || pits.length === 0))
    return { type: 'undo', plies: 1 + (whim % game.plies.length) };
  return { type: 'play', action: canSwap(game) && whim % 2 ? 'swap' : pits[whim % pits.length] };
}

test('however many changes a copy misses, it reads back as the game, and is no news to its record', () => {
  const steps = fc.array(fc.tuple(fc.nat(999), fc.boolean()), { maxLength: 150, size: 'max' });
  const property = fc.property(
    anyKalahRules.filter(boardCanPlay),
    fc.nat(),
    steps,
    (rules, seed, whims) => {
      const chance = { random: seededRandom(seed), date: () => new Date(0) };
      const opening = openGame({ rules, seats: TWO_HUMANS, first: 'random' }, chance);
      const changes = [];
      let [state, log] = [opening, []];
      const copy = () => {
        log = [...log, ...entriesToCopy(state, decodeGames(log).at(-1), AS_STORED)].slice(
          1 - EEPROM_LIMITS.slots,
        );
      };
      for (const [whim, copies] of whims) {
        if (copies) copy();
        changes.push(changeFor(state, whim));
        state = applyChange(state, changes.at(-1)).state;
      }
      const record = parseRecord(formatRecord({ opening, changes }));
      for (const behind of decodeLog({ bytes: log }).games)
        expect(changesToCatchUp(record, behind)).toEqual([]);

      copy();
      const [game] = decodeLog({ bytes: log }).games;
      expect(game.opening.key).toBe(keyOf(state.id));
      expect({ ...decodeRules(game.opening.rules), name: rules.name }).toEqual(rules);
      expect(startOfLoggedGame(game.opening, rules)).toEqual(state.game.start);
      expect(game.moments.at(-1)).toEqual(loggedMomentOf(state));
      expect(entriesToCopy(state, decodeGames(log).at(-1), AS_STORED)).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test('any bytes can be read as a log', () => {
  const entry = fc.oneof(fc.nat(255), fc.constantFrom(8, 9, 0x81));
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 80, size: 'max' }), (entries) => {
      for (const { moments } of decodeLog({ bytes: [8, 0x81, ...entries, 9] }).games)
        expect(moments).not.toEqual([]);
    }),
  );
});
