// The set-up's questions on the full screen, with what has been learnt drawn on the board.

import { Alarm, type Cancel, type Clock } from '../base/clock.ts';
import { lightOfInput } from '../board/board.ts';
import { HOLLOWS, sideOf } from '../engine/index.ts';
import type { Survey } from '../features/setup/survey/survey.ts';
import { isFault, type SurveyView, TRY_COLOR } from '../features/setup/survey/view.ts';
import { english } from '../words/english.ts';
import { hollowName } from '../words/narration.ts';
import { type BareBoard, PIT_KEY_HELP, pressByKey } from './bare-board.ts';
import { ACROSS, drawBoard } from './board-picture.ts';
import { Canvas, type Style } from './canvas.ts';
import { wrap } from './columns.ts';
import { COLUMNS, ROWS, type Screen } from './screen.ts';
import { ANSWERS_KEPT, choiceHelp, chooseByKey, describeLearnt } from './survey-lines.ts';
import { drawKeys, FAINT, type KeyHelp, WARNING } from './text.ts';

const FRAME_MS = 40;
const MARK: Style = { fg: 0xffffff, bg: 0x000000 };
const STEPS: Readonly<Record<string, number>> = { left: -1, up: -1, right: 1, down: 1 };

type Line = readonly [text: string, style?: Style];

/** With a `simulated` board, its own lights are drawn and keys press its pits. */
export function showSurvey(
  screen: Screen,
  clock: Clock,
  survey: Survey,
  simulated: BareBoard | undefined,
  quit: () => void,
): Cancel {
  const alarm = new Alarm(clock);
  /** Which answer is offered for changing, while one is being picked. */
  let picked: number | undefined;
  const draw = (): void => {
    screen.show(drawSurvey(survey.view, picked, simulated));
    alarm.set(FRAME_MS, draw);
  };
  const pick = (key: string, index: number): void => {
    const { learnt } = survey.view;
    const step = STEPS[key];
    picked = step && (index + step + learnt.length) % learnt.length;
    if (key === 'return') survey.actions.redo(learnt[index]?.id ?? '');
  };
  const unsubscribe = screen.keys.subscribe((key) => {
    const { learnt, last, result } = survey.view;
    if (key === 'q') quit();
    else if (picked !== undefined) pick(key, picked);
    else if (key === 'r' && learnt.length > 0) picked = last ? learnt.indexOf(last) : 0;
    else if (key === 'b' || key === 'backspace') survey.actions.back();
    else if (result && key === 'return') quit();
    else if (result && key === 'c') survey.actions.recheck();
    else if (!chooseByKey(survey, key) && simulated) pressByKey(simulated, key);
  });
  screen.open();
  draw();
  return () => {
    unsubscribe();
    alarm.clear();
    screen.close();
  };
}

function drawSurvey(view: SurveyView, picked?: number, simulated?: BareBoard): Canvas {
  const canvas = new Canvas(COLUMNS, ROWS);
  drawPicture(canvas, view, simulated);
  const offered = view.learnt[picked ?? -1];
  const lines: Line[] = offered
    ? [['Which answer do you want to change?', { bold: true }], [`< ${describeLearnt(offered)} >`]]
    : linesOf(view);
  const keysRow = ROWS - (simulated ? 2 : 1);
  let row = ACROSS.height;
  for (const [text, style] of lines)
    for (const line of wrap(text, COLUMNS - 4))
      if (row < keysRow) canvas.write(2, row++, line, style);
  const choices = view.question && !offered && !view.away ? choiceHelp(view.question) : [];
  drawKeys(
    canvas,
    4,
    row,
    choices.map(([key, label]) => [`${key}:`, label]),
  );
  drawKeys(canvas, 2, keysRow, keysOf(view, offered !== undefined));
  if (simulated) drawKeys(canvas, 2, ROWS - 1, PIT_KEY_HELP);
  return canvas;
}

function drawPicture(canvas: Canvas, view: SurveyView, simulated?: BareBoard): void {
  const { question, learnt, tried } = view;
  const pixels = simulated?.pixels ?? HOLLOWS.map((hollow) => (hollow === tried ? TRY_COLOR : 0));
  drawBoard(canvas, { plan: ACROSS, left: 2, top: 0, pixels });
  const write = (hollow: number, row: number, text: string, style: Style): void => {
    const { box } = ACROSS.place(hollow, sideOf(hollow) === 'south');
    const x = 2 + box.x + Math.floor((box.width - text.length) / 2);
    canvas.write(x, box.y + box.height / 2 - 1 + row, text, style);
  };
  for (const { mark, stage } of learnt)
    if (mark) write(mark.hollow, stage === 'pits' ? 0 : 1, mark.text, MARK);
  if (question?.cue.kind === 'press')
    write(lightOfInput(question.cue.pit), 0, 'PRESS', { fg: 0x000000, bg: 0xffd24a, bold: true });
}

function linesOf({ question, result, last, away, tried }: SurveyView): Line[] {
  if (away) return [[english(away), WARNING], [ANSWERS_KEPT]];
  const lastAnswer: Line = [last ? describeLearnt(last) : ' ', FAINT];
  if (question)
    return [
      lastAnswer,
      ...(question.remark ? [[english(question.remark)] as const] : []),
      [english(question.message), { bold: true }],
    ];
  if (!result) return [lastAnswer, ['Talking to the board…']];
  const problems = result.findings.filter(({ ok }) => !ok);
  const cap = result.stored?.wiring.maxMilliamps;
  const verdict = problems.length === 0 ? 'Nothing is wrong with this board.' : 'It found this:';
  return [
    tried === undefined ? lastAnswer : [`That was ${english(hollowName(tried))}.`, FAINT],
    ['Try each pit: it should be named rightly above, and light up orange.', { bold: true }],
    [cap ? `The wiring is stored, with a current cap of ${cap} mA.` : verdict],
    ...problems.map((problem): Line => [english(problem.message), isFault(problem) ? WARNING : {}]),
  ];
}

function keysOf({ result, learnt, canGoBack }: SurveyView, isPicking: boolean): KeyHelp {
  if (isPicking)
    return [
      ['← →', 'another'],
      ['Enter', 'change it'],
      ['Esc', 'leave it'],
    ];
  const isBroken = result?.findings.some(isFault);
  return [
    ...(canGoBack ? [['b', 'back'] as const] : []),
    ...(learnt.length > 0 ? [['r', 'change an answer'] as const] : []),
    ...(isBroken ? [['c', 'mended: check again'] as const] : []),
    result ? ['Enter', 'finish'] : ['q', 'quit'],
  ];
}
