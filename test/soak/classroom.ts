// A teacher and some tables, each a whole session with a disk of its own, on one broker.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { pick } from '../../host/base/random.ts';
import { standingsOf } from '../../host/features/classroom/teacher/standings.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { teachingOn } from '../../host/session/teaching.ts';
import { MemoryBroker } from '../support/mqtt/memory-broker.ts';
import { anyRules, between } from './chance.ts';
import { Disk } from './disk.ts';
import { mortalClock } from './mortal-clock.ts';
import { mortalHost } from './mortal-host.ts';
import { PupilsTable } from './pupils-table.ts';

const PAIRS = [
  ['Ama', 'Ben'],
  ['Cleo', 'Dev'],
  // One pupil may play at two tables.
  ['Eve', 'Ama'],
];
/** For a table to find the broker again, and to report all that it owes. */
const CATCHING_UP_MS = 60_000;

/** What goes wrong in a class. Pupils play on `meanwhile`. */
const CLASS_FAULTS = {
  async 'table cut off'({ tables, random }, meanwhile) {
    const table = pick(random, tables);
    table.cutOff = true;
    table.host.hangUp();
    await meanwhile();
    table.cutOff = false;
  },
  async 'table killed'({ tables, random }, meanwhile) {
    await meanwhile();
    await pick(random, tables).restart();
  },
  async 'table killed out of reach'(room, meanwhile) {
    room.killTeacher();
    await meanwhile();
    for (const table of room.tables) await table.restart();
    await room.startTeacher();
  },
  async 'teacher killed'(room, meanwhile) {
    room.killTeacher();
    await meanwhile();
    await room.startTeacher();
  },
  async "teacher's disk full"({ disk }, meanwhile) {
    disk.full = true;
    await meanwhile();
    disk.full = false;
  },
  async 'teacher killed on a full disk'(room, meanwhile) {
    room.disk.full = true;
    await meanwhile();
    room.killTeacher();
    room.disk.full = false;
    await room.startTeacher();
  },
  'receipts lost': async ({ broker }, meanwhile) => {
    const { delayOf } = broker;
    broker.delayOf = (topic) => (topic.includes('receipts') ? undefined : 1);
    await meanwhile();
    broker.delayOf = delayOf;
  },
};

export class Classroom {
  clock = new ManualClock();
  broker = new MemoryBroker(this.clock);
  #teacher;
  #bus;

  constructor(root, random, tally) {
    Object.assign(this, { random, tally });
    this.disk = new Disk(join(root, 'teacher'), random);
    this.tables = PAIRS.map(
      (names, index) =>
        new PupilsTable(this, names, new Disk(join(root, `table-${index}`), random)),
    );
  }

  async open() {
    await this.startTeacher();
    for (const table of this.tables) await table.open();
    await this.#agree('the start');
  }

  /** The broker is part of the teacher's process. */
  async startTeacher() {
    const { broker, disk, random } = this;
    broker.setUp(true);
    this.#bus = broker.bus();
    this.#bus.setConnected(true);
    const classPart = teachingOn(this.#bus, { link: () => 'http://class/table' });
    this.#teacher = await mortalHost(
      { role: { type: 'host', game: {}, classPart } },
      { clock: mortalClock(this.clock), disk, random },
    );
    this.#teacher.start();
  }

  killTeacher() {
    this.#teacher.kill();
    this.#bus.setConnected(false);
    this.broker.setUp(false);
  }

  async pass(ms) {
    this.clock.advance(ms);
  }

  /** Pupils play through one fault, and then the teacher's results must be the referee's. */
  async lesson() {
    const { tables, random, tally } = this;
    const name = tally.draw(random, Object.keys(CLASS_FAULTS));
    await CLASS_FAULTS[name](this, async () => {
      for (let acts = between(random, 4, 10); acts > 0; acts--) await pick(random, tables).act();
    });
    await this.#agree(`"${name}"`);
    if (random() < 0.2) await this.#changeClass();
    this.broker.log.length = 0;
  }

  /** The next class begins with an empty list, and the teacher sends it a game. The last is deleted. */
  async #changeClass() {
    const { tables, random, tally } = this;
    const { page } = this.#teacher;
    const { present: id } = (await page.ask({ type: 'teacher.classes' })).value;
    await page.ask({ type: 'teacher.newClass', name: `After ${id}` });
    await page.ask({ type: 'teacher.deleteClass', id });
    const rules = anyRules(random, 2);
    await page.ask({ type: 'teacher.sendGame', rules });
    await this.pass(100);
    for (const table of tables) await table.beginAfresh(rules);
    tally.note('class changed');
    await this.#agree('a change of class');
  }

  async #results() {
    return (await this.#teacher.page.ask({ type: 'teacher.results' })).value;
  }

  async #agree(after) {
    const { clock, tables } = this;
    const counted = tables.flatMap((table) => table.results());
    const end = clock.now() + CATCHING_UP_MS;
    const told = (results) =>
      results
        .map(({ game, moves, south, north }) =>
          [game, moves, south.name, south.seeds, north.name, north.seeds].join(' '),
        )
        .sort();
    // The list is read again once all is quiet, since a result that came twice would spoil it late.
    for (let sound = 0; sound < 2; ) {
      await this.pass(sound ? 6000 : 500);
      const [listed, due] = [await this.#results(), counted].map(told);
      const connected = await Promise.all(tables.map((table) => table.isConnected()));
      const fault = connected.every(Boolean)
        ? !isDeepStrictEqual(listed, due) && `the class's results are [${listed}], and not [${due}]`
        : 'a table did not find its teacher';
      if (!fault) sound++;
      else if (sound || clock.now() > end) throw new Error(`after ${after}, ${fault}`);
    }
    const standings = standingsOf(await this.#results());
    for (const name of PAIRS.flat()) {
      const { games = 0, wins = 0, draws = 0 } = standings.find((one) => one.name === name) ?? {};
      const due = standingOf(name, counted);
      if (!isDeepStrictEqual({ games, wins, draws }, due))
        throw new Error(`after ${after}, the standings do not give ${name} ${JSON.stringify(due)}`);
    }
  }
}

function standingOf(name, results) {
  const leads = results.flatMap(({ south, north }) => {
    if (south.name === name) return south.seeds - north.seeds;
    return north.name === name ? north.seeds - south.seeds : [];
  });
  const count = (sign) => leads.filter((lead) => Math.sign(lead) === sign).length;
  return { games: leads.length, wins: count(1), draws: count(0) };
}
