// A board on the bench: looked at and set up, with no game. The command line and the page both come here.

import type { Simulator } from '../../../sim/simulator.ts';
import type { Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import type { Lifetime } from '../../base/lifetime.ts';
import { phrase } from '../../base/phrase.ts';
import type { SerialBoard } from '../../board/serial/serial-board.ts';
import { attachPhysicalBoard, type DrivenBoard } from '../../board-setup/attach.ts';
import type { BoardOptions } from '../../board-setup/board-options.ts';
import type { LiveSetup } from '../../board-setup/live-setup.ts';
import type { SessionContext } from '../../context/context.ts';
import type { Answers } from './survey/answers.ts';
import { findingFaults, settingUp } from './survey/purposes.ts';
import { type Purpose, Survey } from './survey/survey.ts';

export type { Answers, Survey };

/** A board that is reset by opening its port needs 2 s, and a failed handshake 3 s. */
const CONNECT_MS = 6000;

export interface Workshop {
  readonly board: SerialBoard;
  readonly live: LiveSetup;
  readonly options: BoardOptions;
  readonly clock: Clock;
  readonly lifetime: Lifetime;
  readonly simulator?: Simulator;
}

type AttachBoard = (
  options: BoardOptions,
  context: SessionContext,
) => Promise<DrivenBoard & Pick<Workshop, 'simulator'>>;

/** Starts looking for the board. The closing of the lifetime frees the port. */
export async function openWorkshop(
  wanted: BoardOptions,
  context: SessionContext,
  attach: AttachBoard = attachPhysicalBoard,
): Promise<Workshop> {
  const { lifetime, platform } = context;
  const options = { ...wanted, firmata: false } as const;
  const { live, serial: board, simulator } = await attach(options, context);
  if (!board || !live) throw new Error("Only a board with Sowlight's firmware can be looked at.");
  lifetime.start(board);
  return { board, live, options, clock: platform.clock, lifetime, simulator };
}

/** Rejects with a `Failure` that names the cause if the board is not found. */
export async function awaitBoard({ board, clock, lifetime }: Workshop): Promise<void> {
  await new Promise<unknown>((resolve) => {
    const check = (): void => {
      const { connection } = board;
      if (connection.state === 'connected' || connection.problem) resolve(undefined);
    };
    lifetime.onEnd(board.connections.subscribe(check));
    lifetime.onEnd(clock.after(CONNECT_MS, () => resolve(undefined)));
    void lifetime.ended.then(resolve);
    check();
  });
  const { connection } = board;
  if (lifetime.signal.aborted) throw new Failure(phrase('workshop-stopped'));
  if (connection.state !== 'connected')
    throw new Failure(connection.problem ?? phrase('workshop-no-answer'));
}

/** Learns the wiring and the build, and stores them. `kept` are an earlier survey's answers. */
export function setUp(workshop: Workshop, kept?: Answers): Survey {
  return startSurvey(workshop, settingUp(workshop), kept);
}

/** Tries every pit and light, and changes nothing. */
export function findFaults(workshop: Workshop, kept?: Answers): Survey {
  return startSurvey(workshop, findingFaults(workshop), kept);
}

function startSurvey(
  { board, clock, lifetime }: Workshop,
  purpose: Purpose,
  kept: Answers | undefined,
): Survey {
  const survey = new Survey(board, clock, purpose, kept);
  lifetime.start(survey);
  return survey;
}
