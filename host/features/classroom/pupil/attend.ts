// Joins a table to a class.

import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Caller } from '../../../context/context.ts';
import type { Platform } from '../../../context/platform.ts';
import { parseBroker } from '../../../mqtt/client/address.ts';
import { brokerClient } from '../../../mqtt/client/choose-broker.ts';
import { Mirror } from '../../../mqtt/mirror.ts';
import { topicOf } from '../../../mqtt/topics.ts';
import type { RuleSets } from '../../../store/rule-sets.ts';
import { SavedGames } from '../../../store/saved-games.ts';
import type { BoardInfo } from '../../../table/board-info.ts';
import type { LocalTable } from '../../../table/local-table.ts';
import { tableNameOf } from '../table-key.ts';
import { ClassShelf } from './class-shelf.ts';
import { Pupil } from './pupil.ts';
import { PupilFile } from './pupil-file.ts';

export interface PupilOptions {
  readonly type: 'pupil';
  /** Of the class's broker, with the class's key as its user name. */
  readonly url: string;
  readonly title?: string;
  /** It is a tablet, whose games were all played in a class. */
  readonly onlyInClass?: boolean;
}

interface PupilParts extends Pick<Caller, 'lifetime' | 'say'> {
  readonly table: LocalTable;
  readonly board: BoardInfo;
  /** The name in this host's files, which tells them from other hosts' in the same home folder. */
  readonly host: string;
  readonly ruleSets: Pick<RuleSets, 'tryKeep'>;
  readonly platform: Platform;
}

export async function attendClass(
  { url, title, onlyInClass }: PupilOptions,
  { table, board, host, ruleSets, platform, lifetime, say }: PupilParts,
): Promise<Pupil> {
  const { home, clock, date } = platform;
  const file = new PupilFile(host, { home, say }, platform, title);
  const shelf = new ClassShelf({ host, home, say, file, table });
  if (!file.enrolment.saved) shelf.adopt(onlyInClass ? [...new SavedGames(home).ids()] : []);
  const { key } = file.enrolment;
  const name = tableNameOf(key);
  const broker = parseBroker(url);
  const bus = await brokerClient(
    // MQTT allows no password without a user name, and the class's key may not have been typed yet.
    { ...broker, username: broker.username ?? '', password: key },
    {
      platform,
      say: (message) => say(refusesKey(message) ? phrase('class-key-refused') : message),
      brokerTrouble(problem) {
        pupil.keyRefused = refusesKey(problem);
      },
    },
    { topic: topicOf(name, 'availability'), payload: 'offline' },
  );
  const keep = ruleSets.tryKeep.bind(ruleSets);
  const pupil: Pupil = new Pupil({ bus, clock, table, file, shelf, date, keep, say });
  const keys = new Map();
  lifetime.start(bus);
  lifetime.start(pupil);
  lifetime.start(
    new Mirror({
      ...platform,
      bus: pupil.mirrorBus,
      name,
      table,
      board,
      keys,
      control: false,
      say,
    }),
  );
  return pupil;
}

function refusesKey(problem: Phrase | undefined): boolean {
  return problem?.code === 'broker-wants-password' || problem?.code === 'broker-wrong-password';
}
