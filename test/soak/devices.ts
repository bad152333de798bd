// The two kinds of board, with the same handles on each. Only the firmware has a cable and an EEPROM.

import { Emitter } from '../../host/base/emitter.ts';
import { Failure } from '../../host/base/errors.ts';
import { phrase } from '../../host/base/phrase.ts';
import { pixelsOf } from '../../host/board/board.ts';
import { HAND_OVER_MS } from '../../host/board/eeprom.ts';
import { MemoryBoard, Simulator } from '../../host/library/sim.ts';
import { eepromWith } from '../support/firmware/eeprom.ts';

const BOOTLOADER_MS = 1500;
/** For the firmware to read its EEPROM, and to draw. */
const STARTING_MS = 150;
/** Longer than any pause between the writes of one change. */
const QUIET_MS = 60;
/** Time to write the whole EEPROM twice. */
const LONGEST_WRITE_MS = 10_000;

/** The shipped firmware, behind the serial driver. Opening the port resets it, as on an Uno. */
function firmware({ clock, random, setup }) {
  const simulator = new Simulator({
    clock,
    random,
    resetOnOpen: true,
    bootloaderMs: BOOTLOADER_MS,
    // As the set-up leaves a board with touch sensors, which is safe for buttons too.
    eeprom: eepromWith({ setup: { ...setup, wiring: { maxMilliamps: 290 } } }),
  });
  simulator.start();
  let writtenAt = 0;
  simulator.eeprom.writes.subscribe(() => {
    writtenAt = clock.now();
  });
  return {
    /** One life of a host, which finds the board only while it `hasCable`. */
    attach(hostClock, hasCable) {
      let port: { close() } | undefined;
      const heard = (source) => {
        const signal = new Emitter();
        source.subscribe((value) => hostClock.whenAwake(() => signal.emit(value)));
        return signal;
      };
      async function open(baud) {
        if (!hasCable()) throw new Failure(phrase('simulator-unplugged'));
        const opened = simulator.cable.openNow(baud);
        port = opened;
        return { ...opened, received: heard(opened.received), lost: heard(opened.lost) };
      }
      return { hardware: { serialConnector: () => ({ open }) }, hostDied: () => port?.close() };
    },
    set: (input, active) => simulator.setInput(input, active),
    unplug: (silent) => simulator.unplug({ silent }),
    plug: () => simulator.plug(),
    charge: () => simulator.charge(),
    reset: () => simulator.reset(),
    setFaults: (faults) => simulator.setFaults(faults),
    pixels: () => simulator.pixels,
    pass: (ms) => clock.run(ms),
    writes: simulator.eeprom.writes,
    /** From power-up until it plays alone. */
    wakingMs: BOOTLOADER_MS + HAND_OVER_MS.waking + STARTING_MS,
    /** Until it has stopped writing. */
    async settle() {
      const end = clock.now() + LONGEST_WRITE_MS;
      do {
        if (clock.now() > end) throw new Error('the EEPROM is written without end');
        await clock.run(QUIET_MS);
      } while (clock.now() - writtenAt < QUIET_MS);
    },
  };
}

function memory({ clock }) {
  let board: MemoryBoard;
  return {
    attach(hostClock) {
      board = new MemoryBoard({ clock: hostClock });
      return { hardware: { board }, hostDied: () => board.stop() };
    },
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

export const DEVICES = { firmware, memory };
