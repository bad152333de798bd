// A table that is in a class, or the teacher's own.

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { SessionContext } from '../../context/context.ts';
import { parseBroker } from '../../mqtt/client/address.ts';
import { brokerClient } from '../../mqtt/client/choose-broker.ts';
import { Mirror } from '../../mqtt/mirror.ts';
import { topicOf } from '../../mqtt/topics.ts';
import type { LocalGame } from '../../resume/local-game.ts';
import type { OpenedTable } from '../../session/opened-table.ts';
import type { PupilPart, TeacherPart } from '../../session/options.ts';
import { SavedGames } from '../../store/saved-games.ts';
import type { BoardInfo } from '../../table/board-info.ts';
import { TableWall } from '../wall/wall.ts';
import { Pupil } from './pupil.ts';
import { PupilFile } from './pupil-file.ts';
import { tableNameOf } from './table-key.ts';
import { Teacher } from './teacher.ts';

export async function attendClass(
  { url, title }: PupilPart,
  { table, journal }: LocalGame,
  board: BoardInfo,
  context: SessionContext,
): Promise<OpenedTable> {
  const { platform, lifetime, ruleSets, say } = context;
  const { home, clock, randomBytes, date } = platform;
  const file = new PupilFile(journal.host, { home, say }, platform);
  if (title) file.change({ title });
  const { key } = file.enrolment;
  const name = tableNameOf(key);
  const bus = await brokerClient(
    { ...parseBroker(url), password: key },
    {
      ...context,
      say: (message) => say(refusesKey(message) ? phrase('class-key-refused') : message),
      brokerTrouble(problem) {
        pupil.keyRefused = refusesKey(problem);
      },
    },
    { topic: topicOf(name, 'availability'), payload: 'offline' },
  );
  const keep = ruleSets.offer.bind(ruleSets);
  const saved = new SavedGames(home);
  const pupil: Pupil = new Pupil({ bus, clock, table, file, saved, date, keep, say });
  const keys = new Map();
  lifetime.start(bus);
  lifetime.start(pupil);
  lifetime.start(
    new Mirror({
      bus: pupil.outlet,
      clock,
      randomBytes,
      name,
      table,
      board,
      keys,
      control: false,
      say,
    }),
  );
  return { table, pupil };
}

export function teachClass(
  { bus, link, renewLink }: TeacherPart,
  { table }: LocalGame,
  { platform, lifetime, say }: SessionContext,
): OpenedTable {
  const { home, clock, random, randomBytes, date } = platform;
  const wall = new TableWall(bus, clock);
  lifetime.onEnd(() => wall.stop());
  const teacher = new Teacher({ bus, home, say, random, randomBytes, date });
  return { table, wall: () => wall, teaching: { teacher, link, renewLink } };
}

function refusesKey(problem: Phrase | undefined): boolean {
  return problem?.code === 'broker-wants-password' || problem?.code === 'broker-wrong-password';
}
