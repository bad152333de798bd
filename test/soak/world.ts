// One exhibit: a board, a host that can be killed, a broker, a spectator and a page of the app.

import { Signal } from '../../host/base/signal.ts';
import { pixelsOf } from '../../host/board/board.ts';
import { MemoryBoard, Simulator } from '../../host/library/sim.ts';
import { Watcher } from '../../host/mqtt/watcher.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { MemoryBroker } from '../support/memory-broker.ts';
import { pageAt, testPlatform, testSession } from '../support/session.ts';

const BOOTLOADER_MS = 1500;
const OPTIONS = {
  role: { type: 'host', game: {}, mirror: { table: 't', control: true } },
  board: { attached: true, pace: 400 },
  broker: { address: 'mqtt://memory' },
};
const ROUTINE = /^(Resumed the last game|No connection to the broker|Connected to the broker)/;

/** A clock whose timers all die with their process. */
function mortal(clock) {
  const timers = new Set<() => void>();
  let dead = false;
  return {
    now: () => clock.now(),
    after(ms, action) {
      if (dead) return () => {};
      const cancel = clock.after(ms, () => {
        timers.delete(cancel);
        action();
      });
      timers.add(cancel);
      return () => timers.delete(cancel) && cancel();
    },
    kill() {
      dead = true;
      for (const cancel of timers) cancel();
    },
  };
}

/** The shipped firmware, behind the serial driver. Opening the port resets it, as on an Uno. */
function firmware(clock) {
  const simulator = new Simulator({ clock, resetOnOpen: true, bootloaderMs: BOOTLOADER_MS });
  simulator.start();
  let port: { close() } | undefined;
  const connector = { open: async (baud) => (port = await simulator.cable.open(baud)) };
  return {
    hardware: () => ({ serialConnector: () => connector }),
    hostDied: () => port?.close(),
    set: (input, active) => simulator.setInput(input, active),
    unplug: (silent) => simulator.unplug({ silent }),
    plug: () => simulator.plug(),
    reset: () => simulator.reset(),
    setFaults: (faults) => simulator.setFaults(faults),
    pixels: () => simulator.pixels,
    pass: (ms) => clock.run(ms),
  };
}

function memory(clock) {
  let board: MemoryBoard;
  return {
    hardware(hostClock) {
      board = new MemoryBoard({ clock: hostClock });
      return { board };
    },
    hostDied: () => board.stop(),
    set: (input, active) => (active ? board.down(input) : board.up(input)),
    unplug: () => board.unplug(),
    plug: () => board.plug(),
    reset() {
      board.unplug();
      board.plug();
    },
    pixels: () => pixelsOf(board.frame, 1),
    // Nothing here waits on a stream, so promises need to settle only at the end.
    async pass(ms) {
      clock.advance(ms);
    },
  };
}

export class World {
  clock = new ManualClock();
  broker = new MemoryBroker(this.clock);
  /** The table's updates, across every life of the host. */
  updates = new Signal();

  disconnections = 0;
  #watcherBus = this.broker.bus();

  constructor(boardKind, home, random) {
    this.device = { firmware, memory }[boardKind](this.clock);
    this.home = home;
    this.random = random;
    this.watcher = new Watcher(this.#watcherBus, this.clock, 't');
    this.#watcherBus.setConnected(true);
  }

  get state() {
    return this.host.table.state;
  }

  /** What the host has told its user, beyond what any restart or outage brings. */
  get said() {
    return this.host.said.filter((message) => !ROUTINE.test(message));
  }

  async startHost() {
    const clock = mortal(this.clock);
    const folder = homeFolderAt(this.home);
    let claim: { release(): void };
    const home = Object.assign(Object.create(folder), {
      claim: (name) => (claim = folder.claim(name)),
    });
    const { broker, random } = this;
    const session = await testSession(
      OPTIONS,
      testPlatform({ clock, random, home, broker, hardware: this.device.hardware(clock) }),
    );
    session.table.updates.subscribe((update) => this.updates.emit(update));
    session.board.connections.subscribe(({ state }) => {
      if (state === 'searching') this.disconnections++;
    });
    const page = pageAt(session.openPages());
    // The first answer waits for code to load, which takes no time by this clock.
    await page.ask({ type: 'ping' });
    session.start();
    this.host = { ...session, clock, claim, page };
  }

  /** No part is told. Its claim is let go only because the process that holds it lives on. */
  async killHost() {
    const { clock, claim } = this.host;
    clock.kill();
    this.broker.dropSockets();
    claim.release();
    await this.device.hostDied();
  }

  setBroker(up) {
    this.broker.setUp(up);
    this.#watcherBus.setConnected(up);
  }
}
