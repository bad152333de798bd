// A board on the bench: looked at and set up, with no game. The command line and the page both come here.

import type { Simulator } from '../../../sim/simulator.ts';
import { phrase } from '../../base/phrase.ts';
import { attachPhysicalBoard, type DrivenBoard } from '../../board-setup/attach.ts';
import type { BoardOptions } from '../../board-setup/board-options.ts';
import { flaggedSettings, learntSettings, storedFormOf } from '../../board-setup/board-setup.ts';
import type { LiveSetup } from '../../board-setup/live-setup.ts';
import type { SessionContext } from '../../context/context.ts';
import type { StoredSetup } from '../../eeprom/stored-setup.ts';
import type { HomeFolder } from '../../store/home-folder.ts';
import { writeSettings } from '../../store/settings.ts';
import type { Settings } from '../../store/settings-keys.ts';
import type { SetupNotice } from '../../table/setup-offer.ts';
import { BoardTester } from './steps/board-tester.ts';
import type { Instruct } from './steps/cue.ts';
import { askPieces } from './steps/pieces-question.ts';
import { learnWiring } from './steps/setup.ts';

export interface Workshop {
  readonly tester: BoardTester;
  readonly live: LiveSetup;
  readonly options: BoardOptions;
  readonly home: HomeFolder;
  readonly simulator?: Simulator;
}

/** Is told what went into the settings, before the board is written to. */
type OnSaved = (settings: Partial<Settings>) => void;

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
  return { tester, live, options, home: platform.home, simulator };
}

/** Learns the wiring and the way to play. Gives what the board has stored. */
export async function setUpBoard(workshop: Workshop, onSaved?: OnSaved): Promise<StoredSetup> {
  const { tester, live, options } = workshop;
  await tester.connect();
  const known = storedFormOf(live.current);
  const wiring = await learnWiring(tester, known.wiring, options.skippedPixels);
  const answer = options.pieces ?? (await askPieces(tester));
  const pieces = answer ?? known.pieces;
  if (!answer) tester.say(phrase('setup-pieces-kept', { pieces }));
  const news = {
    ...flaggedSettings(options),
    ...learntSettings(wiring, options.kind),
    ...(answer && { [`${options.kind} pieces`]: answer }),
  };
  return keepSetup(workshop, { ...known, wiring, pieces }, news, onSaved);
}

/** Stores on the board what the options and the settings say, with no question. */
export async function storeKnownSetup(workshop: Workshop, onSaved?: OnSaved): Promise<StoredSetup> {
  const { tester, live, options } = workshop;
  await tester.connect();
  return keepSetup(workshop, storedFormOf(live.current), flaggedSettings(options), onSaved);
}

/** Settings may override a board on purpose, so this is no fault. The doctor itself tells of damage. */
export function settingsAtOdds({ live: { notice } }: Workshop): SetupNotice | undefined {
  return notice?.message.code === 'setup-damaged' ? undefined : notice;
}

/** Saves the `news` in the settings, so that no answer is lost, and then stores it all on the board. */
async function keepSetup(
  { live, home }: Workshop,
  setup: StoredSetup,
  news: Partial<Settings>,
  onSaved: OnSaved | undefined,
): Promise<StoredSetup> {
  if (Object.keys(news).length > 0) {
    writeSettings(home, news);
    onSaved?.(news);
  }
  await live.store(setup, news);
  return setup;
}
