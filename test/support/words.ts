import { ENGLISH } from '../../host/words/en/index.ts';
import { languageOf } from '../../host/words/language.ts';

/** A phrase in English, as a page says it. `toSay` checks what the terminal says. */
export const [onApp, onSite, onSetupPage] = ['app', 'site', 'setup'].map((screen) =>
  languageOf('en', ENGLISH, screen),
);
