import { type BoardConnection, type PitEvent, solid } from '../../../host/board/board.ts';
import { SerialBoard } from '../../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING, type Wiring } from '../../../host/board/wiring.ts';
import { Simulator, type SimulatorOptions } from '../../../host/library/sim.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../../host/node/serial/readline-splitter.ts';

/** Undimmed, so that the pixels can be compared with the frame. */
export const WIRING: Wiring = { ...DEFAULT_WIRING, brightness: 100, maxMilliamps: 20_000 };

/** Fourteen different colours, all of which change with `step`. */
export const colors = (step: number) =>
  Array.from({ length: 14 }, (_, n) => (n + 1) * 0x10000 + step);
export const frame = (step: number) => colors(step).map(solid);

export function host(connector: Connector, clock: ManualClock, wiring = WIRING) {
  const board = new SerialBoard({ connector, wiring, clock, splitLines: readlineSplitter });
  const presses: PitEvent[] = [];
  const states: BoardConnection[] = [];
  const sent: string[] = [];
  board.presses.subscribe((event) => presses.push(event));
  board.connections.subscribe((connection) => states.push(connection));
  board.traffic.subscribe(({ direction, line }) => direction === 'out' && sent.push(line));
  board.start();
  const reaches = (state: BoardConnection['state'], limitMs?: number) =>
    clock.until(() => board.connection.state === state, limitMs);
  return { board, presses, states, sent, reaches };
}

/** The driver, connected to the real firmware in the emulator. */
export async function connectedDriver(options: SimulatorOptions = {}) {
  const clock = new ManualClock();
  const sim = new Simulator({ clock, ...options });
  sim.start();
  const driver = host(sim.cable, clock, { ...WIRING, ...options.wiring });
  await driver.reaches('connected');
  const shows = (step: number, limitMs?: number) =>
    clock.until(() => String(sim.pixels) === String(colors(step)), limitMs);
  return { clock, sim, shows, ...driver };
}
