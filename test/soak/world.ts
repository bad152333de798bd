// One exhibit: a board, a host that can be killed, a broker, a spectator and a page of the app.

import { Signal } from '../../host/base/signal.ts';
import { Watcher } from '../../host/mqtt/watcher.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { MemoryBroker } from '../support/memory-broker.ts';
import { pageAt, testPlatform, testSession } from '../support/session.ts';
import { DEVICES } from './devices.ts';
import { mortalClock } from './mortal-clock.ts';

const OPTIONS = {
  role: { type: 'host', game: {}, mirror: { table: 't', control: true } },

  broker: { address: 'mqtt://memory' },
};
const ROUTINE = /^(Resumed the last game|No connection to the broker|Connected to the broker)/;
const TAKE_OVER = /^(The board's game|A game that the board played)/;
const PACE = 400;

export class World {
  /** The table's updates, across every life of the host. */
  updates = new Signal();
  /** Fires before each write to the home folder. */
  fileWrites = new Signal();
  /** False while the board is at another computer. */
  hasCable = true;
  disconnections = 0;
  #watcherBus;

  /** Two worlds with one `clock` can share a `device`. */
  constructor({ board, pieces, home, random, clock = new ManualClock(), device }) {
    this.clock = clock;
    this.broker = new MemoryBroker(clock);
    this.#watcherBus = this.broker.bus();
    this.pieces = pieces;
    this.device = device ?? DEVICES[board]({ clock, random, setup: { pieces, pace: PACE } });
    this.home = home;
    this.random = random;
    this.watcher = new Watcher(this.#watcherBus, this.clock, 't');
    this.#watcherBus.setConnected(true);
  }

  get state() {
    return this.host.table.state;
  }

  /** The moment that a command given now would answer. */
  get seen() {
    const { id, revision } = this.state;
    return { id, revision };
  }

  get connected() {
    return this.host.board.connection.state === 'connected';
  }

  /** What the screens say is going on, and what they ask for. */
  get interaction() {
    return this.host.controls.scene.interaction;
  }

  /** What the host has told its user, beyond what any restart or outage brings. */
  get said() {
    return this.host.said.filter((message) => !ROUTINE.test(message));
  }

  forgetTakeOver() {
    const { said } = this.host;
    said.splice(0, said.length, ...said.filter((message) => !TAKE_OVER.test(message)));
  }

  async startHost() {
    const clock = mortalClock(this.clock);
    const folder = homeFolderAt(this.home);
    let claim: { release(): void };
    // A host that is killed in the middle of its work runs on to the end of it, to no effect.
    const write =
      (method) =>
      (...args) => {
        if (!clock.dead) this.fileWrites.emit();
        return clock.dead || folder[method](...args);
      };
    const home = Object.assign(Object.create(folder), {
      claim: (name) => (claim = folder.claim(name)),
      ...Object.fromEntries(
        ['replace', 'append', 'move', 'discard'].map((name) => [name, write(name)]),
      ),
    });
    const { broker, random } = this;
    const { hardware, hostDied } = this.device.attach(clock, () => this.hasCable);
    const session = await testSession(
      { ...OPTIONS, board: { attached: true, pace: PACE, pieces: this.pieces } },
      testPlatform({ clock, random, home, broker, hardware }),
    );
    session.table.updates.subscribe((update) => this.updates.emit(update));
    session.board.connections.subscribe(({ state }) => {
      if (state === 'searching') this.disconnections++;
    });
    const page = pageAt(session.openPages());
    // The first answer waits for code to load, which takes no time by this clock.
    await page.ask({ type: 'ping' });
    session.start();
    this.host = { ...session, clock, claim, page, hostDied };
  }

  /** No part is told. Its claim is let go only because the process that holds it lives on. */
  async killHost() {
    const { clock, claim, hostDied } = this.host;
    clock.kill();
    this.broker.dropSockets();
    claim.release();
    await hostDied();
  }

  setBroker(up) {
    this.broker.setUp(up);
    this.#watcherBus.setConnected(up);
  }
}
