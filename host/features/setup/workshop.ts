// A board on the bench: looked at and set up, with no game. The command line and the page both come here.

import type { Simulator } from '../../../sim/simulator.ts';
import { phrase } from '../../base/phrase.ts';
import { attachPhysicalBoard, type DrivenBoard } from '../../board-setup/attach.ts';
import type { BoardOptions } from '../../board-setup/board-options.ts';
import { storedFormOf } from '../../board-setup/board-setup.ts';
import type { LiveSetup } from '../../board-setup/live-setup.ts';
import type { SessionContext } from '../../context/context.ts';
import type { StoredSetup } from '../../eeprom/stored-setup.ts';
import { BoardTester } from './steps/board-tester.ts';
import type { Instruct } from './steps/cue.ts';
import { askPieces } from './steps/pieces-question.ts';
import { learnWiring } from './steps/setup.ts';

export interface Workshop {
  readonly tester: BoardTester;
  readonly live: LiveSetup;
  readonly options: BoardOptions;
  readonly simulator?: Simulator;
}

type AttachBoard = (
  options: BoardOptions,
  context: SessionContext,
) => Promise<DrivenBoard & Pick<Workshop, 'simulator'>>;

/** Starts looking for the board. The end of the lifetime stops every step, and its closing frees the port. */
export async function openWorkshop(
  board: BoardOptions,
  context: SessionContext,
  instruct: Instruct,
  attach: AttachBoard = attachPhysicalBoard,
): Promise<Workshop> {
  const { lifetime, platform } = context;
  const options = { ...board, firmata: false } as const;
  const { live, serial, simulator } = await attach(options, context);
  if (!serial || !live) throw new Error("Only a board with Sowlight's firmware can be looked at.");
  // Once the board has said how it is wired, the workshop says so, and what every light shows.
  serial.readings.subscribe(() => {
    live.stop();
    serial.configure(serial.wiring, false);
  });
  serial.configure(serial.wiring, false);
  lifetime.start(serial);
  const tester = new BoardTester(serial, platform.clock, instruct, lifetime.signal);
  return { tester, live, options, simulator };
}

/** Learns the wiring and the way to play. Gives what the board has stored. */
export async function setUpBoard(workshop: Workshop): Promise<StoredSetup> {
  const { tester, live, options } = workshop;
  await tester.connect();
  const known = storedFormOf(live.current);
  const wiring = await learnWiring(tester, known.wiring, options.skippedPixels);
  const answer = options.pieces ?? (await askPieces(tester));
  const pieces = answer ?? known.pieces;
  if (!answer) tester.say(phrase('setup-pieces-kept', { pieces }));
  const setup = { ...known, wiring, pieces };
  await live.store(setup);
  return setup;
}

/** Stores on the board what the options and the settings say, with no question. */
export async function storeKnownSetup(workshop: Workshop): Promise<StoredSetup> {
  const { tester, live } = workshop;
  await tester.connect();
  const setup = storedFormOf(live.current);
  await live.store(setup);
  return setup;
}
