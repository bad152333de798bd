import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seededRandom } from '../../../host/base/random.ts';
import { formatRules, RULE_SETS } from '../../../host/engine/index.ts';
import { formatOgn } from '../../../host/library/index.ts';
import { parseRecord } from '../../../host/table/record.ts';
import { longOwareMoves } from '../../support/engine/long-games.ts';
import { fillWithGames, idAt, mixedGame, recordText } from '../../support/store/records.ts';

const SIZES = [
  { size: 'small', games: 3, ruleSets: 1, length: 20, seeds: 4 },
  { size: 'large', games: 2000, ruleSets: 50, length: 10_000, seeds: 12 },
];

export type Input = ReturnType<typeof makeInputs>[number];

export function makeInputs(folder: string, seed: number) {
  const random = seededRandom(seed);
  return SIZES.map(({ size, games, ruleSets, length, seeds }) => {
    const pattern = join(folder, size);
    const write = (name: string, text: string): string => {
      const file = join(pattern, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      return file;
    };
    fillWithGames(pattern, games, (index) => mixedGame(random, index));
    for (let count = 1; count <= ruleSets; count++) {
      const rules = { ...RULE_SETS.kalah, name: `Ours ${count}`, seeds: 1 + (count % 12) };
      write(`rule-sets/ours-${count}.txt`, formatRules(rules));
    }
    const [id, moves] = [idAt(games), longOwareMoves(length, random)];
    const text = recordText({ id, rules: RULE_SETS.oware, moves });
    for (const host of ['simulator', 'board'])
      write(`current/${host}.txt`, `version: 1\ngame: ${id}\n`);
    return {
      size,
      /** A pit's, for a new game. */
      seeds,
      /** The current game, by its id, its moves and its files. */
      id,
      moves,
      record: write(`games/${id}.txt`, text),
      ogn: write('game.ogn', formatOgn(parseRecord(text).state.game)),
      /** A copy of the home folder, which nothing has run in. */
      freshHome(): string {
        const home = mkdtempSync(`${pattern}-`);
        cpSync(pattern, home, { recursive: true });
        return home;
      },
    };
  });
}
