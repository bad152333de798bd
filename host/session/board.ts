import type { Flaws } from '../../sim/flaws.ts';
import type { Simulator } from '../../sim/simulator.ts';
import type { Clock } from '../base/clock.ts';
import type { Board, Color } from '../board/board.ts';
import type { FirmataLayout } from '../board/firmata/layout.ts';
import type { Connector } from '../board/port.ts';
import { SerialBoard } from '../board/serial/serial-board.ts';
import type { Wiring } from '../board/wiring.ts';
import type { ControlSettings } from '../controls/settings.ts';
import type { EmulatedBoard } from '../web/parts.ts';
import { emulatedBoard } from './emulated-board.ts';
import type { Hardware } from './hardware.ts';
import type { Lifetime } from './lifetime.ts';

/** Which board to use. With no `path`, the port is looked for. */
export type ChosenBoard =
  | { readonly type: 'none' }
  | { readonly type: 'simulator'; readonly flaws?: Flaws | undefined }
  | { readonly type: 'serial'; readonly path?: string | undefined }
  | { readonly type: 'firmata'; readonly layout: FirmataLayout; readonly path?: string | undefined }
  /** One that the caller has made, and has not started. */
  | { readonly type: 'given'; readonly board: Board };

/** How a board is built and played. */
export interface BoardSetup {
  readonly wiring: Wiring;
  readonly controls: ControlSettings;
}

/** A board, not yet started, and what stands behind it. */
export interface AttachedBoard extends BoardSetup {
  readonly board?: Board;
  /** The same board, if it runs our firmware. */
  readonly serial?: SerialBoard;
  /** The emulator, which is running already. */
  readonly simulator?: Simulator;
  /** What the LEDs really show, where that can be known. */
  readonly pixels?: () => readonly Color[];
  readonly emulated?: EmulatedBoard;
}

/** What is sure to be there for these choices. */
type Attached<Choice extends ChosenBoard> = Choice extends { type: 'simulator' }
  ? Required<AttachedBoard>
  : Choice extends { type: 'serial' }
    ? AttachedBoard & { readonly serial: SerialBoard }
    : AttachedBoard;

interface Surroundings {
  readonly hardware: Hardware;
  readonly clock: Clock;
  /** Stops the emulator. Starting and stopping the board itself is up to the caller. */
  readonly lifetime: Pick<Lifetime, 'onEnd' | 'start'>;
}

export function attachBoard<Choice extends ChosenBoard>(
  choice: Choice,
  setup: BoardSetup,
  surroundings: Surroundings,
): Promise<Attached<Choice>> {
  return attach(choice, setup, surroundings) as Promise<Attached<Choice>>;
}

async function attach(
  choice: ChosenBoard,
  setup: BoardSetup,
  { hardware, clock, lifetime }: Surroundings,
): Promise<AttachedBoard> {
  const { wiring, controls } = setup;
  const driver = (connector: Connector): SerialBoard =>
    new SerialBoard({ connector, wiring, clock, splitLines: hardware.splitLines });

  switch (choice.type) {
    case 'none':
      return setup;
    case 'given':
      return { ...setup, board: choice.board };
    case 'serial': {
      const serial = driver(hardware.serialConnector(choice.path));
      return { ...setup, board: serial, serial };
    }
    case 'firmata': {
      const connector = hardware.serialConnector(choice.path);
      const options = { connector, layout: choice.layout, polarity: wiring.polarity, clock };
      return { ...setup, board: await hardware.firmataBoard(options) };
    }
    case 'simulator': {
      const simulator = await buildSimulator(wiring, choice.flaws, hardware);
      lifetime.start(simulator);
      const serial = driver(simulator.cable);
      const emulated = emulatedBoard(simulator, serial, controls, clock);
      lifetime.onEnd(emulated.stop);
      const pixels = (): readonly Color[] => simulator.pixels;
      return { ...setup, board: serial, serial, simulator, pixels, emulated };
    }
  }
}

/** The emulated board is built just as the host believes, unless it is given flaws. */
async function buildSimulator(
  wiring: Wiring,
  flaws: Flaws | undefined,
  hardware: Hardware,
): Promise<Simulator> {
  // The emulator is slow to load.
  const emulator = await import('../../sim/simulator.ts');
  return new emulator.Simulator({
    hex: hardware.firmware(),
    clock: hardware.emulatorClock,
    wiring: flaws ? { pixelsPerHollow: wiring.pixelsPerHollow, ...flaws.wiring } : wiring,
    damage: flaws?.damage,
  });
}
