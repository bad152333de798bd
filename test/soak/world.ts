// One exhibit: a board, a host that can be killed, a broker, a spectator and a page of the app.

import { Emitter } from '../../host/base/emitter.ts';
import { Watcher } from '../../host/mqtt/watcher.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { MemoryBroker } from '../support/mqtt/memory-broker.ts';
import { DEVICES } from './devices.ts';
import { Disk } from './disk.ts';
import { mortalClock } from './mortal-clock.ts';
import { mortalHost } from './mortal-host.ts';

const OPTIONS = {
  role: { type: 'host', game: {}, mirror: { table: 't', control: true } },

  broker: { address: 'mqtt://memory' },
};
const ROUTINE =
  /^(Resumed the last game|The last save was cut short|No connection to the broker|Connected to the broker)/;
const PACE = 400;

export class World {
  /** The table's updates, across every life of the host. */
  updates = new Emitter();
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
    this.disk = new Disk(home, random);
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

  /** Takes the messages that match out of what the host has said, and gives them. */
  hear(pattern) {
    const { said } = this.host;
    const all = said.splice(0);
    said.push(...all.filter((message) => !pattern.test(message)));
    return all.filter((message) => pattern.test(message));
  }

  /** The campaign's own logs would otherwise pass for a leak. */
  clearLogs(): void {
    this.broker.log.length = 0;
    this.hear(ROUTINE);
  }

  async startHost() {
    const clock = mortalClock(this.clock);
    const { broker, disk, random } = this;
    const { hardware, hostDied } = this.device.attach(clock, () => this.hasCable);
    const session = await mortalHost(
      { ...OPTIONS, board: { attached: true, pace: PACE, pieces: this.pieces } },
      { clock, random, disk, broker: () => broker, hardware },
    );
    session.table.updates.subscribe((update) => this.updates.emit(update));
    session.board.connections.subscribe(({ state }) => {
      if (state === 'searching') this.disconnections++;
    });
    session.start();
    this.host = { ...session, hostDied };
  }

  async killHost() {
    const { kill, hostDied } = this.host;
    kill();
    await hostDied();
  }

  setBroker(up) {
    this.broker.setUp(up);
    this.#watcherBus.setConnected(up);
  }
}
