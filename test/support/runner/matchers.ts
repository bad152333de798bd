import { expect } from 'vitest';
import { english, explain } from '../../../host/words/english.ts';

expect.extend({
  /** Of a phrase: its English is just this text, or matches this pattern. */
  toSay(received, expected) {
    const said = received && english(received);
    return {
      pass: expected instanceof RegExp ? expected.test(said) : said === expected,
      message: () => `It says "${said}", and ${expected} was looked for.`,
    };
  },

  /** As `toThrow`, but of what a screen would say of the error. It works after `rejects` too. */
  toFailWith(received, expected) {
    let error = received;
    if (typeof received === 'function') {
      try {
        received();
        return { pass: false, message: () => 'It threw nothing.' };
      } catch (thrown) {
        error = thrown;
      }
    }
    const said = explain(error);
    return {
      pass:
        error instanceof Error &&
        (expected instanceof RegExp ? expected.test(said) : said.includes(expected)),
      message: () => `It said "${said}", and ${expected} was looked for.`,
    };
  },
});
