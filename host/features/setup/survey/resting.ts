// What the input pins do with no hand near.

import type { Clock } from '../../../base/clock.ts';
import { INPUT_COUNT } from '../../../board/board.ts';
import type { FirmwareStatus } from '../../../board/serial/messages.ts';
import type { SerialBoard } from '../../../board/serial/serial-board.ts';
import type { Polarity } from '../../../board/wiring.ts';
import type { Answers, RestingPins } from './answers.ts';

const WATCH_MS = 1500;
/** A hand may just have left a pit. */
const MOST_EDGES_AT_REST = 2;
/** With more pins than this active, they could as well be the sound ones, of the other polarity. */
const MOST_STUCK = 3;

export function isPolarityInDoubt({ active }: RestingPins): boolean {
  return active.length > MOST_STUCK;
}

export function edgesBetween(before: FirmwareStatus, after: FirmwareStatus, pin: number): number {
  return ((after.edges[pin] ?? 0) - (before.edges[pin] ?? 0)) & 0xffff;
}

/** The polarity to assume in the next watch, unless most pins are to decide. */
export function polarityToTry({ resting, pits }: Answers): Polarity | undefined {
  if (!resting) return undefined;
  if (pits.some(({ value }) => value !== null)) return resting.polarity;
  if (!isPolarityInDoubt(resting)) return undefined;
  return resting.polarity === 'low' ? 'high' : 'low';
}

/** Gives nothing if the board goes away, or `signal` aborts. */
export async function watchPins(
  board: Pick<SerialBoard, 'status'>,
  clock: Clock,
  signal: AbortSignal,
  given?: Polarity,
): Promise<RestingPins | undefined> {
  const watch = async (): Promise<RestingPins | undefined> => {
    const before = await board.status();
    if (!before || signal.aborted) return undefined;
    await new Promise<unknown>((resolve) => {
      const cancel = clock.after(WATCH_MS, () => resolve(undefined));
      signal.addEventListener('abort', () => resolve(cancel()));
    });
    const after = await board.status();
    return after && !signal.aborted ? restingBetween(before, after, given) : undefined;
  };
  const first = await watch();
  if (!first || first.active.length + first.chattering.length === 0) return first;
  // It may have been a hand, so a pin counts only if it does the same again.
  const second = await watch();
  const wasRestless = (pin: number): boolean =>
    first.active.includes(pin) || first.chattering.some((each) => each.pin === pin);
  return (
    second && {
      polarity: second.polarity,
      active: second.active.filter(wasRestless),
      chattering: second.chattering.filter(({ pin }) => wasRestless(pin)),
    }
  );
}

function restingBetween(
  before: FirmwareStatus,
  after: FirmwareStatus,
  given: Polarity | undefined,
): RestingPins {
  const { levels } = after;
  const polarity = given ?? (levels.filter(Boolean).length >= INPUT_COUNT / 2 ? 'low' : 'high');
  const pins = levels.map((_, pin) => ({ pin, edges: edgesBetween(before, after, pin) }));
  return {
    polarity,
    active: pins
      .filter(
        ({ pin, edges }) => edges <= MOST_EDGES_AT_REST && levels[pin] === (polarity === 'high'),
      )
      .map(({ pin }) => pin),
    chattering: pins.filter(({ edges }) => edges > MOST_EDGES_AT_REST),
  };
}
