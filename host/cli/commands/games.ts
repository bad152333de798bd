import { InputError } from '../../base/errors.ts';
import { score, stateOf } from '../../engine/index.ts';
import { tellResult } from '../../library/telling.ts';
import { homeFolder } from '../../node/files/home.ts';
import { writeNewFile } from '../../node/files/new-file.ts';
import { SavedGames } from '../../store/saved-games.ts';
import { namerOf, seatsOf, type TableState } from '../../table/table.ts';
import { english } from '../../words/english.ts';
import { rulesTitle } from '../../words/rules.ts';
import type { OutputFlags } from '../flags.ts';
import { findRecord, warnOfLoss } from '../saved-game.ts';

const SCREENFUL = 20;

interface GamesFlags extends OutputFlags {
  readonly limit?: number;
  readonly out?: string;
}

export function games(id: string | undefined, flags: GamesFlags): void {
  const saved = new SavedGames(homeFolder());
  if (id !== undefined) exportGame(saved, id, flags);
  else if (flags.out === undefined) list(saved, flags);
  else throw new InputError('--out needs a game, as in: sowlight games last --out game.txt');
}

function list(saved: SavedGames, { json, limit = json ? Infinity : SCREENFUL }: GamesFlags): void {
  const listed = saved.files(limit + 1);
  for (const game of listed.slice(0, limit)) {
    if ('problem' in game) {
      console.error(english(game.problem));
      continue;
    }
    const { id, record } = game;
    console.log(json ? JSON.stringify(summary(saved, id, record.state)) : line(id, record.state));
    warnOfLoss(id, record);
  }
  if (listed.length === 0) console.error(`There are no saved games in ${saved.folder} yet.`);
  if (listed.length > limit && !json)
    console.error('There are older games too. --limit N lists more.');
}

function exportGame(saved: SavedGames, id: string, { json, out }: GamesFlags): void {
  const { text, state } = findRecord(id);
  if (out === undefined) {
    process.stdout.write(
      json ? `${JSON.stringify({ ...summary(saved, state.id, state), record: text })}\n` : text,
    );
    return;
  }
  console.error(writeNewFile(out, text, '--out'));
}

function summary(saved: SavedGames, id: string, state: TableState): object {
  const { position, plies, rules } = state.game;
  return {
    game: id,
    started: saved.startedAt(id) ?? null,
    ...stateOf(position),
    ply: plies.length,
    seats: seatsOf(state),
    rules,
  };
}

function line(id: string, state: TableState): string {
  const { position, plies, rules } = state.game;
  const name = namerOf(state);
  const stores = `${score(position.seeds, 'south')}-${score(position.seeds, 'north')}`;
  const outcome = tellResult(position, name) ?? `Unfinished, ${stores} after move ${plies.length}.`;
  return `${id}  ${name('south')} v ${name('north')} (${english(rulesTitle(rules))}). ${outcome}`;
}
