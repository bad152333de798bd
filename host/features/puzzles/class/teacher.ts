// The teacher's side of puzzles. Only a Node host has it.

import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import type { CurrentClass } from '../../../context/classroom.ts';
import { actionOf } from '../../../engine/index.ts';
import type { Bus } from '../../../mqtt/bus.ts';
import { parseJson } from '../../../mqtt/messages.ts';
import { retainer } from '../../../mqtt/retained.ts';
import { topicOf } from '../../../mqtt/topics.ts';
import { request } from '../../../rpc/feature.ts';
import { textField } from '../../../rpc/fields.ts';
import type { FileParts } from '../../../store/json-file.ts';
import { playerKey } from '../../../store/player-book.ts';
import { solutionOf } from '../exercise.ts';
import { PUZZLES, puzzleNamed } from '../path.ts';
import { type Puzzle, THEMES, WORKSHEET_PUZZLES } from '../puzzle.ts';
import { type PuzzleSolver, STARS_FILE, starBook } from '../stars.ts';
import { starsMessage, starsMessageSchema, starsTopicOf } from './messages.ts';

/** `bus` is the class's own broker's. */
export function classPuzzlesFeature(room: CurrentClass, bus: Bus, parts: FileParts) {
  const book = starBook(parts, () => room.fileOf(STARS_FILE));
  const retain = retainer(bus);
  const isListed = (name: string): boolean =>
    room.pupils.some((pupil) => playerKey(pupil) === playerKey(name));

  function credit({ name, stars }: PuzzleSolver): void {
    book.add({ name, stars });
    const to = book.find(name)?.renamedTo;
    if (to && !isListed(name)) credit({ name: to, stars });
  }

  function publish(): void {
    const topicFor = (name: string): string =>
      starsTopicOf(bytesToHex(utf8ToBytes(playerKey(name))));
    retain(
      new Map(book.players.map((each) => [topicFor(each.name), starsMessage(room.classId, each)])),
    );
  }

  bus.subscribe(topicOf('+', 'stars'), ({ payload }) => {
    const message = parseJson(starsMessageSchema, payload);
    if (message?.class !== room.classId) return;
    const known = Object.entries(message.stars).filter(([id]) =>
      PUZZLES.some((each) => each.id === id),
    );
    if (known.length > 0) credit({ name: message.name, stars: Object.fromEntries(known) });
  });
  room.renames.subscribe(({ from, to }) => {
    const stars = book.find(from)?.stars ?? {};
    book.add({ name: from, stars, renamedTo: to }, { name: to, stars, renamedTo: null });
  });
  book.changes.subscribe(publish);
  // The list of pupils is part of what a page shows.
  room.changes.subscribe(() => book.changes.emit());
  publish();

  return {
    requests: {
      puzzles: request({}, () => PUZZLES.map(({ lines: _, firstMoves: __, ...puzzle }) => puzzle)),
      /** Everyone on the list, and then whoever else has won a star. */
      stars: request(
        {},
        () => [
          ...room.pupils.map((name) => ({ name, stars: book.find(name)?.stars ?? {} })),
          ...book.players
            .filter(
              ({ name, stars, renamedTo }) =>
                !renamedTo && !isListed(name) && Object.keys(stars).length > 0,
            )
            .map(({ name, stars }) => ({ name, stars })),
        ],
        { changes: book.changes },
      ),
      send: request({ theme: z.optional(z.enum(THEMES)) }, ({ theme }) => room.sendTheme(theme)),
      answers: request(
        { ids: z.array(textField(64)).check(z.maxLength(WORKSHEET_PUZZLES)) },
        ({ ids }) => Object.fromEntries(ids.map((id) => [id, answerTo(puzzleNamed(id))])),
      ),
    },
  };
}

export type ClassPuzzlesFeature = ReturnType<typeof classPuzzlesFeature>;

/** The best play of both sides, turn by turn. South's is the first. */
function answerTo(puzzle: Puzzle): number[][] {
  const plies = solutionOf(puzzle);
  const turns: number[][] = [];
  for (const [at, ply] of plies.entries()) {
    if (ply.side !== plies[at - 1]?.side) turns.push([]);
    turns.at(-1)?.push(Number(actionOf(ply)));
  }
  return turns;
}
