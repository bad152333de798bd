import type { Clock } from '../../base/clock.ts';
import type { Source } from '../../base/emitter.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Board, BoardConnection, Frame, PitEvent } from '../../board/board.ts';
import { CHIP_FACTS, FIRMATA_BAUD_RATE, type FirmataLayout } from '../../board/firmata/layout.ts';
import type { Connector, Port } from '../../board/port.ts';
import { type Link, Reconnector } from '../../board/reconnector.ts';
import { BAUD_RATE, type Polarity } from '../../board/wiring.ts';
import { Circuit } from './circuit.ts';
import { bitsOf, type LightBits } from './lamps.ts';
import { FirmataLink, type HandshakeProblem } from './link.ts';
import { Probe } from './probe.ts';

export interface FirmataBoardOptions {
  readonly connector: Connector;
  readonly layout: FirmataLayout;
  readonly polarity: Polarity;
  /** johnny-five's debouncing runs on Node's own timers, whatever this clock is. */
  readonly clock: Clock;
  /** How long to say nothing to a port just opened. By default, what the chip's bootloader needs. */
  readonly quietMs?: number;
}

/** A board with plain LEDs that runs stock StandardFirmata, driven through johnny-five. */
export class FirmataBoard implements Board {
  readonly pixelsPerHollow = 1;
  readonly plain = true;
  readonly presses: Source<PitEvent>;
  readonly connections: Source<BoardConnection>;
  readonly #circuit: Circuit;
  readonly #reconnector: Reconnector;
  readonly #clock: Clock;
  readonly #quietMs: number;
  #bits: LightBits = 0;
  #link: FirmataLink | undefined;
  /** For each port that spoke no Firmata, whether Sowlight's firmware was found there instead. */
  readonly #probed = new Map<string, boolean>();
  /** Set while the next opening is for a probe: the problem that stands if that finds nothing. */
  #problemBeforeProbe: Phrase | undefined;

  constructor({ connector, layout, polarity, clock, quietMs }: FirmataBoardOptions) {
    this.#clock = clock;
    this.#quietMs = quietMs ?? CHIP_FACTS[layout.chip].quietMs;
    this.#circuit = new Circuit(layout, polarity, clock);
    this.#reconnector = new Reconnector({
      connector: {
        open: (baudRate) => connector.open(this.#problemBeforeProbe ? BAUD_RATE : baudRate),
        confirm: () => connector.confirm?.(),
        doubt: () => connector.doubt?.(),
      },
      baudRate: FIRMATA_BAUD_RATE,
      clock,
      createLink: (port) =>
        this.#problemBeforeProbe
          ? this.#createProbe(port, this.#problemBeforeProbe)
          : this.#createLink(port),
    });
    this.presses = this.#circuit.presses;
    this.connections = this.#reconnector.connections;
  }

  get connection(): BoardConnection {
    return this.#reconnector.connection;
  }

  start(): void {
    this.#reconnector.start();
  }

  show(frame: Frame): void {
    this.#bits = bitsOf(frame);
    this.#link?.show(this.#bits);
  }

  stop(): Promise<void> {
    return this.#reconnector.stop();
  }

  #createLink(port: Port): Link {
    this.#link = new FirmataLink(port, {
      circuit: this.#circuit,
      clock: this.#clock,
      quietMs: this.#quietMs,
      explain: (code) => this.#explain(port.path, code),
    });
    this.#link.connections.subscribe(() => this.#probed.clear());
    this.#link.show(this.#bits);
    return this.#link;
  }

  /** Sowlight's firmware has another baud rate, so it takes another opening to recognise it. */
  #explain(path: string, code: HandshakeProblem): Phrase | undefined {
    const problem = phrase(code, { path });
    if (code === 'firmata-pins-not-set') return problem;
    if (!this.#probed.has(path)) {
      this.#probed.set(path, false);
      this.#problemBeforeProbe = problem;
      // The advice to upload StandardFirmata must wait until it is known to be right.
      return undefined;
    }
    return this.#probed.get(path) ? phrase('firmata-is-sowlight', { path }) : problem;
  }

  #createProbe(port: Port, problem: Phrase): Link {
    this.#problemBeforeProbe = undefined;
    return new Probe(port, this.#clock, (greeted) => {
      this.#probed.set(port.path, greeted);
      return greeted ? phrase('firmata-is-sowlight', { path: port.path }) : problem;
    });
  }
}
