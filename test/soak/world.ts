// One exhibit: a board, a host that can be killed, a broker, a spectator and a page of the app.

import { randomBytes } from 'node:crypto';
import { Signal } from '../../host/base/signal.ts';
import { pixelsOf } from '../../host/board/board.ts';
import { SerialBoard } from '../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
import { Controls } from '../../host/controls/controls.ts';
import { DEFAULT_CONTROL_SETTINGS } from '../../host/controls/settings.ts';
import { RULE_SETS } from '../../host/engine/index.ts';
import { MemoryBoard, Simulator } from '../../host/library/sim.ts';
import { Lights } from '../../host/lights/lights.ts';
import { Mirror } from '../../host/mqtt/mirror.ts';
import { Watcher } from '../../host/mqtt/watcher.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../host/node/serial/readline-splitter.ts';
import { HomeJournal } from '../../host/store/journal.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';
import { carryOut } from '../../host/web/actions.ts';
import { Broadcast } from '../../host/web/broadcast.ts';
import { english } from '../../host/words/english.ts';
import { MemoryBroker } from '../support/memory-broker.ts';

const BOOTLOADER_MS = 1500;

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
    driver: (hostClock) =>
      new SerialBoard({
        connector,
        wiring: DEFAULT_WIRING,
        clock: hostClock,
        splitLines: readlineSplitter,
      }),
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
    driver(hostClock) {
      board = new MemoryBoard({ clock: hostClock });
      return board;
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
  /** What the host has told its user. */
  said = [];
  disconnections = 0;
  #watcherBus = this.broker.bus();

  constructor(boardKind, home, random) {
    this.device = { firmware, memory }[boardKind](this.clock);
    this.home = home;
    this.chance = { random, date: () => new Date(this.clock.now()) };
    this.watcher = new Watcher(this.#watcherBus, this.clock, 't');
    this.#watcherBus.setConnected(true);
    this.startHost();
  }

  get state() {
    return this.host.table.state;
  }

  startHost() {
    const clock = mortal(this.clock);
    const say = (message) => this.said.push(english(message));
    const journal = new HomeJournal({
      home: homeFolderAt(this.home),
      kind: 'board',
      clock,
      say,
    });
    const state =
      journal.previous ??
      openGame({ rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south' }, this.chance);
    if (!journal.previous) journal.begin(state);
    const table = new LocalTable(state, this.chance, journal);
    table.updates.subscribe((update) => this.updates.emit(update));

    const board = this.device.driver(clock);
    const controls = new Controls(table, clock, { ...DEFAULT_CONTROL_SETTINGS, pace: 400 });
    const lights = new Lights(controls, clock, board);
    const boardInfo = {
      changes: board.connections,
      get status() {
        return board.connection.state;
      },
    };
    board.presses.subscribe((event) => controls.feel(event));
    board.connections.subscribe(({ state }) => {
      controls.release();
      if (state === 'searching') this.disconnections++;
    });
    lights.frames.subscribe((frame) => board.show(frame));

    const bus = this.broker.bus();
    const parts = { table, controls, board, boardInfo, pixels: () => [] };
    const page = {
      feeds: new Set(),
      text: '',
      send: (message) => page.channel.send(JSON.stringify(message)),
    };
    page.channel = {
      send(text) {
        if (text.startsWith('{"type":"view"')) page.text = text;
      },
    };
    board.start();
    lights.start();
    new Mirror({
      bus,
      clock,
      randomBytes,
      name: 't',
      table,
      board: boardInfo,
      keys: new Map(),
      control: true,
      say,
    }).start();
    bus.setConnected(this.#watcherBus.connected);
    new Broadcast(parts, clock).add(page);
    this.host = {
      clock,
      journal,
      table,
      board,
      controls,
      bus,
      page,
      ask: (request) => carryOut(parts, page, request),
    };
  }

  /** No part is told. The journal's claim is let go only because the process that holds it lives on. */
  async killHost() {
    const { clock, bus, journal } = this.host;
    clock.kill();
    bus.setConnected(false);
    this.broker.publish('sowlight/t/availability', 'offline', { retain: true });
    journal.close();
    await this.device.hostDied();
  }

  setBroker(up) {
    if (!up) this.broker.retained.clear();
    for (const bus of [this.#watcherBus, this.host.bus]) bus.setConnected(up);
  }
}
