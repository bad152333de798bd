import type { Clock } from '../base/clock.ts';
import type { Board } from '../board/board.ts';
import type { FirmataLayout } from '../board/firmata/layout.ts';
import type { Connector, ControlledPort, LineSplitter } from '../board/port.ts';
import type { Polarity } from '../board/wiring.ts';

/** What a platform supplies so that any kind of board can be attached. */
export interface Hardware {
  /** A board that needs no finding, such as one in memory. It is used in place of any other. */
  readonly board?: Board;
  readonly splitLines: LineSplitter;
  /** The way to a physical board. With no path, it finds the port. */
  serialConnector(path: string | undefined): Promise<Connector<ControlledPort>>;
  /** A driver for stock StandardFirmata, not yet started. */
  firmataBoard(options: {
    readonly connector: Connector;
    readonly layout: FirmataLayout;
    readonly polarity: Polarity;
    readonly clock: Clock;
  }): Promise<Board>;
  /** The text of firmware/sowlight.hex. Throws a `Failure`. */
  firmware(): string;
  /** What emulated time follows. A press lights sooner if it can wait for under a millisecond. */
  readonly emulatorClock: Clock;
  /**
   * The clock of the lights and of the link to the simulator, if it is not the platform's. It may
   * stand still while nobody looks, together with `emulatorClock`, and the game goes on.
   */
  readonly lightsClock?: Clock;
}
