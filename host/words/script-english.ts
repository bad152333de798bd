import { ENGLISH } from './en/index.ts';
import { type Language, languageOf } from './language.ts';

const TO_MOVE = '{name} ({side}) to move{swap, select, true {, or to swap sides} other {}}.';

/** For standard output. Nothing there marks the row to move, and rules are named as in their flags. */
export const scriptEnglish: Language = languageOf(
  'en',
  {
    ...ENGLISH,
    'to-move': TO_MOVE,
    'to-move-or-swap': TO_MOVE,
    'is-thinking': TO_MOVE,
    'with-pie': 'pie rule',
    'with-majority': 'majority finish',
    'set-kalah': 'kalah',
    'set-empty-capture': 'empty-capture',
    'set-relay': 'relay',
    'set-oware': 'oware',
    'set-house': 'house',
    'set-house-rules': 'house rules',
  },
  'terminal',
);
