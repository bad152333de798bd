import type { Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import type { PitEvent } from '../../board/board.ts';
import {
  CHIP_FACTS,
  type FirmataChip,
  type FirmataLayout,
  pinNumber,
} from '../../board/firmata/layout.ts';
import type { Polarity } from '../../board/wiring.ts';
import { FirmataClient } from './client.ts';
import { directLamps, type Lamps, type LightBits, shiftedLamps } from './lamps.ts';
import { five } from './library.ts';
import { FirmataPit } from './pit.ts';

interface Components {
  readonly pits: readonly FirmataPit[];
  readonly lamps: Lamps;
}

/** The board as johnny-five's components. They are made once, and set up at every connection. */
export class Circuit {
  readonly presses = new Emitter<PitEvent>();
  readonly chip: FirmataChip;
  readonly inputs: readonly number[];
  readonly client: FirmataClient;
  readonly #outputs: readonly number[];
  readonly #polarity: Polarity;
  readonly #clock: Clock;
  #components: Components | undefined;

  constructor({ chip, inputs, outputs }: FirmataLayout, polarity: Polarity, clock: Clock) {
    this.chip = chip;
    this.inputs = inputs.map((pin) => pinNumber(chip, pin));
    this.#outputs = outputs.map((pin) => pinNumber(chip, pin));
    this.#polarity = polarity;
    this.#clock = clock;
    this.client = new FirmataClient(this.inputs);
  }

  /** The board must have listed its pins. */
  setUp(): void {
    this.#components ??= this.#build();
    // What the new components wrote is dropped, so that every connection begins alike.
    this.client.take();
    this.client.io.ports.fill(0);
    for (const pit of this.#components.pits) pit.setUp();
    this.#components.lamps.setUp();
  }

  arm(): void {
    for (const pit of this.#components?.pits ?? []) pit.arm();
  }

  disarm(): void {
    for (const pit of this.#components?.pits ?? []) pit.disarm();
  }

  draw(bits: LightBits): void {
    this.#components?.lamps.draw(bits);
  }

  #build(): Components {
    const { io } = this.client;
    const { digitalPins, analogPins } = CHIP_FACTS[this.chip];
    io.analogPins = Array.from({ length: analogPins }, (_, channel) => digitalPins + channel);
    io.isReady = true;
    const board = new five.Board({ io, repl: false, sigint: false, debug: false });
    const report = (event: PitEvent): void => this.presses.emit(event);
    const shared = { board, io, polarity: this.#polarity, clock: this.#clock, report };
    return {
      pits: this.inputs.map((pin, input) => new FirmataPit({ ...shared, pin, input })),
      lamps: (this.chip === 'uno' ? shiftedLamps : directLamps)(board, io, this.#outputs),
    };
  }
}
