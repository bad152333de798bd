import { inputOfLight, LIGHT_COUNT } from '../../../host/board/board.ts';
import { english } from '../../../host/words/english.ts';
import { hollowName } from '../../../host/words/narration.ts';

const NAMES = Array.from({ length: LIGHT_COUNT }, (_, light) => english(hollowName(light)));

/**
 * A person at a simulated board, who reads what is printed and looks at the lights, and knows
 * nothing of the wiring. Gives the function to tell each printed line to.
 */
export function makerAt(simulator, { broken = [], pieces = 'lights' } = {}) {
  const spare = [...Array(12).keys()].findLast((input) => !broken.includes(input));
  const press = (input, ms = 100) => simulator.tap(broken.includes(input) ? spare : input, ms);
  return (line) => {
    const named = NAMES.indexOf(/^Press (.* pit \d)\.$/.exec(line)?.[1]);
    const pixel = simulator.pixels.findIndex(Boolean);
    const lit = Math.floor(pixel / simulator.pixelsPerHollow);
    if (named >= 0) simulator.tap(inputOfLight(named), 100);
    else if (line.startsWith('Is any hollow lit')) press(pixel < 0 ? 1 : 0);
    else if (pixel < 0) return;
    else if (line.includes('are real seeds used')) press(pieces === 'lights' ? 1 : 0);
    else if (line.startsWith('Has it buttons')) press(pieces === 'seeds' ? 0 : 1);
    else if (line.startsWith('What colour'))
      press([16, 8, 0].findIndex((shift) => (simulator.pixels[pixel] >> shift) & 0xff));
    else if (/^Light \d|beside it for a second\.$/.test(line))
      press(inputOfLight(lit) ?? inputOfLight(lit - 1), lit % 7 === 6 ? 900 : 100);
  };
}
