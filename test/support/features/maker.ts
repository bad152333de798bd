import { inputOfLight, LIGHT_COUNT, lightOfInput } from '../../../host/board/board.ts';
import { LIGHT_LABELS } from '../../../host/board/rewiring.ts';
import { PINS } from '../../../host/board/wiring.ts';
import { english } from '../../../host/words/english.ts';
import { hollowName } from '../../../host/words/narration.ts';

const NAMES = Array.from({ length: LIGHT_COUNT }, (_, light) => english(hollowName(light)));
const BUILDS = {
  lights: 'Buttons, no seeds',
  seeds: 'Buttons and real seeds',
  touch: 'Touch sensors',
  infrared: 'Infrared sensors',
};
const HOLD_MS = 900;

/** The hollows with a lit pixel. */
export function litHollows(pixels) {
  const each = pixels.length / LIGHT_COUNT;
  return [...new Set(pixels.flatMap((color, pixel) => (color ? Math.floor(pixel / each) : [])))];
}

function colorSeen(pixels) {
  const hues = new Set(
    pixels
      .filter(Boolean)
      .map((color) =>
        ['Red', 'Green', 'Blue'].filter((_, index) => (color >> (16 - 8 * index)) & 0xff).join(),
      ),
  );
  const [hue = 'No pit or store is lit'] = hues;
  return hues.size > 1 || hue.includes(',') ? 'Several' : hue;
}

/**
 * What a careful person does about a question, going only by its words and by the lights: presses
 * a `pit`, perhaps with a `hold`, or takes a `choice` on the screen.
 * `first` is the hollow that the data wire goes to, and `named` those already called dark.
 */
export function rightAnswer(question, pixels, maker = {}) {
  const { build = 'lights', ownSupply = false, first, named = [] } = maker;
  const { message, cue, choices } = question;
  const text = english(message);
  const find = (label) => choices.findIndex((choice) => english(choice.label).startsWith(label));
  const choose = (label) => {
    const choice = find(label);
    return { choice, pit: choices[choice]?.pit };
  };
  const point = (hollow) => {
    if (find(NAMES[hollow]) >= 0) return choose(NAMES[hollow]);
    return { pit: inputOfLight(hollow) ?? inputOfLight(hollow - 1), hold: hollow % 7 === 6 };
  };
  const lit = litHollows(pixels);
  if (cue.kind === 'hands-off') return undefined;
  if (cue.kind === 'press') return { pit: cue.pit };
  if (text.startsWith('What colour')) return choose(colorSeen(pixels));
  if (text.startsWith('What is in')) return choose(BUILDS[build]);
  if (text.startsWith('What powers')) return choose(ownSupply ? 'Their own' : 'USB');
  if (text.includes('Which limit')) return { choice: 1, pit: choices[1].pit };
  if (text.startsWith('Follow')) return choose(text.includes(NAMES[first]) ? 'First' : 'Last');
  if (text.includes('Did you press each')) return choose(maker.unsure ? 'Ask me' : 'Yes');
  if (text.includes('still do not fit')) return choose(maker.unsure ? 'Start again' : 'Do the');
  if (!text.includes('dark')) return lit.length > 0 ? point(lit[0]) : choose('No pit');
  const dark = NAMES.findIndex((_, hollow) => !lit.includes(hollow) && !named.includes(hollow));
  return dark < 0 ? choose('All') : point(dark);
}

/**
 * Sits at a simulated `board` until the survey has a result, and gives the number of answers.
 * With `random`, it slips at that `rate`: wrong pits and choices, double taps, walks, unplugs.
 * At the end it reads the answers and makes the free try, and redoes what is wrong.
 */
export async function attend(survey, board, clock, maker = {}) {
  const { random = () => 1, rate = 0, walkMs = 150_000, build = 'lights' } = maker;
  const pick = (count) => Math.floor(random() * count);
  const pause = (ms) => clock.run(ms);
  const tap = async (pit, hold = false) => {
    board.tap(pit, hold ? HOLD_MS : 60);
    await pause(hold ? HOLD_MS + 40 : 100);
  };
  const slips = { pits: new Set() };
  const slip = async ({ count, cue, choices }) => {
    const kind = pick(10);
    if (kind < 6) {
      if (cue.kind === 'press') slips.pits.add(cue.pit);
      await tap(pick(12), kind === 0);
    } else if (kind < 8) {
      // A second "nothing happens", or a "yes, I am sure", would be no slip but the maker's word.
      if (!survey.view.question.remark) survey.actions.choose(count, pick(choices.length));
    } else if (kind === 8) {
      const before = survey.answers;
      await pause(walkMs);
      if (cue.kind !== 'hands-off' && survey.answers !== before) throw new Error('It timed out.');
    } else await replug();
  };
  const replug = async () => {
    board.unplug();
    await pause(50 + pick(1500));
    board.plug();
  };

  let answers = 0;
  for (let turns = 0; turns < 600; turns++) {
    await clock.until(() => {
      const { question, result, away } = survey.view;
      return !away && (question ? question.listening && question.cue.kind !== 'hands-off' : result);
    }, 30_000);
    const { question, learnt } = survey.view;
    if (!question) {
      const wrong = rate > 0 && (await firstWrong(survey, board, clock, tap, maker));
      if (!wrong) return answers;
      survey.actions.redo(wrong);
      continue;
    }
    if (random() < rate) {
      await slip(question);
      continue;
    }
    const named = learnt.flatMap(({ mark, stage }) =>
      stage === 'lights' && mark?.text === '✕' ? mark.hollow : [],
    );
    // Whoever has slipped at a pit is not sure of it.
    const unsure = slips.pits.size > 0;
    const answer = rightAnswer(question, board.pixels, { ...maker, build, named, unsure });
    if (question.cue.kind === 'choose' && answer.pit === undefined) slips.pits.clear();
    answers++;
    if (answer.pit === undefined) survey.actions.choose(question.count, answer.choice);
    else await tap(answer.pit, answer.hold);
    if (answer.pit !== undefined && random() < rate) {
      await pause(pick(600));
      await tap(answer.pit);
    }
    // The store is under way just after the last answer.
    if (question.stage === 'build' && random() < 4 * rate) await replug();
    if (question.cue.kind === 'press' && survey.view.question?.count === question.count) {
      await pause(400);
      await tap(answer.pit);
      survey.actions.choose(question.count, 0);
    }
  }
  throw new Error('The questions do not end.');
}

/** The id of an answer that the screen or the free try shows to be wrong. */
async function firstWrong(survey, board, clock, tap, { build = 'lights', ownSupply, first }) {
  const { learnt, result } = survey.view;
  const said = (id) => english(learnt.find((each) => each.id === id).value);
  const has = (id) => learnt.some((each) => each.id === id);
  if (has('build') && said('build') !== BUILDS[build]) return 'build';
  if (has('supply') && said('supply').startsWith('Their') !== Boolean(ownSupply)) return 'supply';
  if (has('cap') && survey.answers.cap.taken < survey.answers.cap.allowed) return 'cap';
  const markOf = (stage, hollow) =>
    learnt.find((each) => each.stage === stage && each.mark?.hollow === hollow);
  const dark = learnt.find(({ stage, mark }) => stage === 'lights' && mark?.text === '✕');
  if (result.stored && dark && result.stored.wiring.lightOrder[0] !== first) return dark.id;

  for (const pit of PINS.inputs.keys()) {
    const hollow = lightOfInput(pit);
    if (result.findings.some(({ ok, message }) => !ok && english(message).includes(NAMES[hollow])))
      continue;
    await tap(pit);
    if (survey.view.tried !== hollow) return `pit ${LIGHT_LABELS[hollow]}`;
    const light = markOf('lights', hollow);
    if (!light || light.mark.text === '✕') continue;
    if (`${litHollows(board.pixels)}` !== `${hollow}`) return 'pixels';
    const color = board.pixels.find(Boolean);
    const isOrange = (color & 0xff) === 0 && color >> 16 > ((color >> 8) & 0xff);
    if (!isOrange) return 'colours';
  }
  for (const store of [6, 13]) {
    const light = markOf('lights', store);
    if (!light || light.mark.text === '✕') continue;
    await tap(inputOfLight(store - 1), true);
    if (survey.view.tried === store && `${litHollows(board.pixels)}` !== `${store}`)
      return 'pixels';
  }
  await clock.run(50);
  return undefined;
}

/** A careful maker at a command whose questions come as lines. Gives the function to tell each line to. */
export function makerAt(simulator, { pieces = 'lights' } = {}) {
  return (line) => {
    const named = NAMES.indexOf(/^Press (.* pit \d)\.$/.exec(line)?.[1]);
    const [, pit, label] = /^ {2}South's pit (\d): (?!pin)(.*)$/.exec(line) ?? [];
    const [lit] = litHollows(simulator.pixels);
    if (named >= 0) simulator.tap(inputOfLight(named), 100);
    else if ([colorSeen(simulator.pixels), BUILDS[pieces], 'Their own supply'].includes(label))
      simulator.tap(pit - 1, 100);
    else if (line.includes('Press the pit that is lit'))
      simulator.tap(inputOfLight(lit) ?? inputOfLight(lit - 1), lit % 7 === 6 ? HOLD_MS : 100);
  };
}
