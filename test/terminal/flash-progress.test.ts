import { expect, test } from 'vitest';
import { phrase, verbatim } from '../../host/base/phrase.ts';
import { FlashProgress } from '../../host/terminal/flash-progress.ts';

function shown(output, steps) {
  let text = '';
  const view = new FlashProgress({ ...output, write: (more) => (text += more) });
  for (let done = 1; done <= steps; done++) view.progress(phrase('flash-writing'), done, 10);
  view.say(verbatim('End.'));
  return text;
}

test('a pipe gets a plain line at each quarter', () => {
  expect(shown({}, 10)).toBe('Writing 25%\nWriting 50%\nWriting 75%\nWriting 100%\nEnd.\n');
});

test('a terminal gets a bar that fits it, and what follows gets a new line', () => {
  const text = shown({ isTTY: true, columns: 31 }, 4);
  expect(text.split('\r').at(-1)).toBe('Writing      [####......] 40%\nEnd.\n');
});
