import * as z from 'zod/mini';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { ClassConnection } from '../../context/classroom.ts';
import type { Game } from '../../engine/index.ts';
import type { AsyncAnalyzer } from '../../opponent/async-analyzer.ts';
import { borrowerFeed } from '../../rpc/borrower-feed.ts';
import { type Asker, request } from '../../rpc/feature.ts';
import { gameIdField, nameField, textField, wholeNumberField } from '../../rpc/fields.ts';
import type { Clocks } from '../../rpc/table-feed.ts';
import type { ViewedBoard } from '../../rpc/table-view.ts';
import { MAX_FILE_BYTES } from '../../store/home-folder.ts';
import type { FileParts } from '../../store/json-file.ts';
import type { Review } from '../../table/coach.ts';
import { StarExchange } from './class/exchange.ts';
import { exerciseOf } from './exercise.ts';
import { mistakeExercise } from './mistake.ts';
import { PUZZLES, puzzleNamed, puzzleOfDay } from './path.ts';
import { STARS_FILE, starBook } from './stars.ts';
import { PuzzleTrail, type TrailParts } from './trail.ts';

export { PuzzleTrail, starBook };

interface PuzzlesParts extends FileParts, Omit<TrailParts, 'book' | 'watched'> {
  readonly analyzer: AsyncAnalyzer;
  /** Where a file of this name is kept, which at a table in a class depends on the class. */
  fileOf(name: string): string;
  /** Of the saved game with this id. */
  reviewed(id: string, asker: Asker): Promise<{ game: Game; review: Review }>;
  readonly inClass: ClassConnection | undefined;
}

/** Two pupils may share a table. */
const players = z.array(nameField).check(z.minLength(1), z.maxLength(2));
const today = z.tuple([
  wholeNumberField(1970, 9999),
  wholeNumberField(1, 12),
  wholeNumberField(1, 31),
]);

export function puzzlesFeature(parts: PuzzlesParts, board: ViewedBoard, clocks: Clocks) {
  const { sharing, analyzer, inClass } = parts;
  const book = starBook(parts, () => parts.fileOf(STARS_FILE));
  const trail = new PuzzleTrail({ ...parts, book, watched: true });
  const table = borrowerFeed(trail, board, clocks);
  const exchange = inClass && new StarExchange(book, inClass, sharing.game.table, parts.clock);
  let classId = sharing.game.table.state.inClass?.class;
  const unfollow = sharing.game.table.updates.subscribe(({ state }) => {
    // The last class's pupils must win no stars in this one's book.
    if (classId && classId !== state.inClass?.class) trail.end();
    classId = state.inClass?.class;
    book.refresh();
  });
  return {
    feeds: { table },
    requests: {
      /** Each puzzle with the stars that all of the `players` have. `today` is the page's year, month and day. */
      list: request(
        { players, today },
        (asked) => {
          const books = asked.players.map((name) => book.find(name)?.stars);
          return {
            puzzles: PUZZLES.map(({ id, theme, number, rules, level }) => {
              const stars = Math.min(...books.map((won) => won?.[id] ?? 0));
              return { id, theme, number, rules, level, stars };
            }),
            today: puzzleOfDay(...asked.today).id,
            names: book.players.map(({ name }) => name),
          };
        },
        { changes: book.changes },
      ),
      open: request({ id: textField(64), players }, ({ id, players }) => {
        trail.open(exerciseOf(puzzleNamed(id)), players);
      }),
      /** The exercise's id is `GAME/PLY`. */
      openMistake: request(
        { game: gameIdField, ply: z.int(), players },
        async ({ game, ply, players }, asker) => {
          const reviewed = await parts.reviewed(game, asker);
          trail.open(mistakeExercise({ id: game, ply }, reviewed, analyzer), players);
        },
      ),
      restart: request({}, () => trail.restart()),
      import: request({ text: textField(MAX_FILE_BYTES) }, ({ text }) => {
        if (inClass) throw new Failure(phrase('stars-not-in-class'));
        book.import(text);
      }),
    },
    stop() {
      unfollow();
      exchange?.stop();
      table.stop();
    },
  };
}
