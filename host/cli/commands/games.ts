import { InputError } from '../../base/errors.ts';
import { score } from '../../engine/index.ts';
import { tellResult } from '../../library/telling.ts';
import { homeFolder } from '../../node/files/home.ts';
import { writeNewFile } from '../../node/files/new-file.ts';
import { SavedGames } from '../../store/saved-games.ts';
import { gameState } from '../../table/live-state.ts';
import { isOgn } from '../../table/ogn/is-ogn.ts';
import { formatOgn } from '../../table/ogn/write.ts';
import { skimRecord } from '../../table/record.ts';
import { namerOf, seatsOf, type TableState } from '../../table/table.ts';
import { english } from '../../words/english.ts';
import { rulesTitle } from '../../words/rules.ts';
import { scriptEnglish } from '../../words/script-english.ts';
import type { OutputFlags } from '../flags.ts';
import { printLine } from '../output.ts';
import { findRecord, warnOfLoss } from '../saved-game.ts';

const SCREENFUL = 20;
/** A write for each line would take longer than the line does. */
const LINES_A_WRITE = 50;

interface GamesFlags extends OutputFlags {
  readonly limit?: number;
  readonly out?: string;
  readonly ogn?: boolean;
}

export async function games(id: string | undefined, flags: GamesFlags): Promise<void> {
  const saved = new SavedGames(homeFolder());
  if (id !== undefined) exportGame(saved, id, flags);
  else if (flags.ogn) throw new InputError('--ogn needs a game, as in: sowlight games last --ogn');
  else if (flags.out === undefined) await list(saved, flags);
  else throw new InputError('--out needs a game, as in: sowlight games last --out game.txt');
}

/** Holds one game at a time, however many there are. */
async function list(
  saved: SavedGames,
  { json, limit = json ? Infinity : SCREENFUL }: GamesFlags,
): Promise<void> {
  let count = 0;
  const lines: string[] = [];
  const print = async (): Promise<boolean> =>
    lines.length === 0 || printLine(lines.splice(0).join('\n'));
  for (const id of saved.ids()) {
    const game = saved.file(id, skimRecord);
    if (!game) continue;
    if (count++ === limit) break;
    if ('problem' in game) {
      if (!(await print())) return;
      console.error(english(game.problem));
      continue;
    }
    const { state, loss } = game.record;
    lines.push(json ? JSON.stringify(summary(saved, id, state)) : line(id, state));
    if ((loss || lines.length === LINES_A_WRITE) && !(await print())) return;
    warnOfLoss(id, game.record);
  }
  if (!(await print())) return;
  if (count === 0) console.error(`There are no saved games in ${saved.folder} yet.`);
  if (count > limit && !json) console.error('There are older games too. --limit N lists more.');
}

function exportGame(saved: SavedGames, id: string, { json, ogn, out = '-' }: GamesFlags): void {
  const { text: record, state } = findRecord(id);
  const text = ogn || isOgn(out) ? formatOgn(state) : record;
  if (out !== '-') console.error(writeNewFile(out, text, '--out'));
  else if (json) console.log(JSON.stringify({ ...summary(saved, state.id, state), record: text }));
  else process.stdout.write(text);
}

function summary(saved: SavedGames, id: string, state: TableState): object {
  return {
    game: id,
    started: saved.startedAt(id)?.toISOString() ?? null,
    ...gameState(state.game),
    seats: seatsOf(state),
    rules: state.game.rules,
  };
}

function line(id: string, state: TableState): string {
  const { position, plies, rules } = state.game;
  const name = namerOf(state);
  const stores = `${score(position.seeds, 'south')}-${score(position.seeds, 'north')}`;
  const outcome = tellResult(position, name) ?? `Unfinished, ${stores} after move ${plies.length}.`;
  return `${id}  ${name('south')} v ${name('north')} (${scriptEnglish(rulesTitle(rules))}). ${outcome}`;
}
