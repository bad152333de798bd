import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { pick } from '../../../host/base/random.ts';
import {
  actionOf,
  conclude,
  legalPits,
  newGame,
  play,
  playAll,
  RULE_SETS,
} from '../../../host/engine/index.ts';
import { TWO_HUMANS } from '../../../host/table/opening.ts';
import { formatRecord, parseRecord, recordOf } from '../../../host/table/record.ts';

/** The id of a game begun so many hours into 2024. */
export function idAt(hour) {
  const time = new Date(Date.UTC(2024, 0, 1, hour)).toISOString();
  return `${time.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-0000`;
}

/** A record's text. `south` and `north` change the two default players. */
export function recordText({
  id = idAt(0),
  south,
  north,
  rules,
  start,
  first = 'south',
  moves = [3],
} = {}) {
  const startSeats = {
    south: { ...TWO_HUMANS.south, ...south },
    north: { ...TWO_HUMANS.north, ...north },
  };
  const game = playAll(newGame({ ...RULE_SETS.kalah, ...rules }, start), moves);
  return formatRecord(recordOf({ id, game, first, startSeats, choosing: false }));
}

/** As `recordText`, of a game that ends with a resignation or an agreed draw. */
export function resignedText(options, verdict) {
  const { state } = parseRecord(recordText(options));
  return formatRecord(recordOf({ ...state, game: conclude(state.game, verdict) }));
}

/** Puts `count` games in a home folder, an hour apart. `gameAt` gives each one's `recordText` options. */
export function fillWithGames(home, count, gameAt = () => ({})) {
  mkdirSync(join(home, 'games'), { recursive: true });
  for (let hour = 0; hour < count; hour++) {
    const id = idAt(hour);
    writeFileSync(join(home, 'games', `${id}.txt`), recordText({ id, ...gameAt(hour) }));
  }
}

/** The files that `sowlight games` would list, newest first. */
export const filesIn = (games) => [...games.ids()].flatMap((id) => games.file(id) ?? []);

/** The games among those that can be read, each under its file's name. */
export const gamesIn = (games) =>
  filesIn(games).flatMap(({ id, record }) => (record ? [{ ...record.state, id }] : []));

/** The `recordText` options of a random game. The rules take turns, and one game in five is left unfinished. */
export function mixedGame(random, index) {
  const { kalah, oware, relay } = RULE_SETS;
  const rules = [kalah, oware, relay, { ...kalah, seeds: 6 }][index % 4];
  const most = index % 5 === 4 ? 1 + Math.floor(random() * 40) : Infinity;
  let game = newGame(rules);
  while (game.position.toMove && game.plies.length < most)
    game = play(game, pick(random, legalPits(game.position, rules)));
  const south = { name: index === 0 ? 'Zoë' : `Pupil ${index % 300}` };
  return { rules, south, north: { name: `Guest ${index % 293}` }, moves: game.plies.map(actionOf) };
}

/** The games of `fillWithGames`, as the browser edition exports them. */
export function zipOfGames(count, gameAt = () => ({})) {
  const files = Array.from({ length: count }, (_, hour) => [
    `games/${idAt(hour)}.txt`,
    strToU8(recordText({ id: idAt(hour), ...gameAt(hour) })),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}
