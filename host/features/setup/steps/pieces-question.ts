import { type Phrase, phrase } from '../../../base/phrase.ts';
import { DARK_FRAME, solid } from '../../../board/board.ts';
import type { Pieces } from '../../../controls/settings.ts';
import { type BoardTester, frameWith, WHITE } from './board-tester.ts';
import { PATIENCE_MS } from './setup.ts';

/** South's pits 1 and 2. */
const ANSWERS = frameWith(0).with(1, solid(WHITE));

/** Asks how the board is played. Gives nothing if nobody answers. */
export async function askPieces(tester: BoardTester): Promise<Pieces | undefined> {
  const seeds = await picksFirst(tester, phrase('setup-real-seeds'), [
    phrase('answer-seeds'),
    phrase('answer-lights'),
  ]);
  if (!seeds) return seeds === false ? 'lights' : undefined;
  // No signal tells them apart: both come in either polarity.
  const buttons = await picksFirst(tester, phrase('setup-buttons'), [
    phrase('answer-buttons'),
    phrase('answer-sensors'),
  ]);
  return buttons === undefined ? undefined : buttons ? 'seeds' : 'sensed';
}

async function picksFirst(
  tester: BoardTester,
  question: Phrase,
  answers: readonly Phrase[],
): Promise<boolean | undefined> {
  await tester.show(DARK_FRAME);
  await tester.show(ANSWERS);
  for (;;) {
    tester.say(question, { kind: 'choose', answers, apart: true });
    const press = await tester.press(PATIENCE_MS);
    if (!press || press.input <= 1) return press && press.input === 0;
  }
}
