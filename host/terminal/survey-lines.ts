// The set-up's questions as plain lines, for a pipe or a terminal that cannot draw.

import { createInterface } from 'node:readline';
import type { Cancel } from '../base/clock.ts';
import { pitName } from '../features/setup/survey/pits.ts';
import type { Survey } from '../features/setup/survey/survey.ts';
import type { Learnt, QuestionView } from '../features/setup/survey/view.ts';
import { english } from '../words/english.ts';
import type { KeyHelp } from './text.ts';

/** For the choices that no pit stands for. None of them is a key of the simulated board. */
const CHOICE_KEYS = 'nmklopiuytvcxzw';

/** Two boards with nothing stored cannot be told apart. */
export const ANSWERS_KEPT =
  'It goes on by itself, with your answers. For another board, quit and start again.';

/** What gives each choice: a key, or a pit. */
export function choiceHelp({ choices }: QuestionView): KeyHelp {
  const keyed = choices.filter(({ pit }) => pit === undefined);
  return choices.map((choice) => [
    choice.pit === undefined
      ? CHOICE_KEYS.charAt(keyed.indexOf(choice))
      : english(pitName(choice.pit)),
    english(choice.label),
  ]);
}

/** Gives whether the key was one of the question's. */
export function chooseByKey({ view: { question }, actions }: Survey, key: string): boolean {
  const choice = question ? choiceHelp(question).findIndex(([each]) => each === key) : -1;
  if (question && choice >= 0) actions.choose(question.count, choice);
  return choice >= 0;
}

export function describeLearnt({ label, value }: Learnt): string {
  return `${english(label)}: ${english(value)}`;
}

export function askByLines(survey: Survey): Cancel {
  const help = 'Type b to take back an answer, or the words in its brackets to change it.';
  const said: Record<string, string | undefined> = {};
  const sayOnce = (topic: string, text: string | undefined, id = text): void => {
    if (text && said[topic] !== id) console.error(text);
    said[topic] = id;
  };
  console.error(help);
  const unsubscribe = survey.changes.subscribe(({ question, last, away }) => {
    sayOnce('last', last && `  ${describeLearnt(last)}  [redo ${last.id}]`);
    sayOnce('away', away && `${english(away)} ${ANSWERS_KEPT}`);
    if (!question?.listening) return;
    const lines = [
      ...[question.remark ?? [], question.message].flat().map(english),
      ...choiceHelp(question).map(([key, label]) => `  ${key}: ${label}`),
    ];
    sayOnce('question', lines.join('\n'), String(question.count));
  });
  const input = createInterface({ input: process.stdin }).on('line', (line) => {
    const typed = line.trim().toLowerCase();
    const redone = survey.view.learnt.find(({ id }) => typed === `redo ${id.toLowerCase()}`);
    if (redone) survey.actions.redo(redone.id);
    else if (typed === 'b') survey.actions.back();
    else if (typed && !chooseByKey(survey, typed)) console.error(`That is no answer. ${help}`);
  });
  return () => {
    unsubscribe();
    input.close();
  };
}
