import { reasonOf } from '../base/errors.ts';
import { ENGLISH } from './en/index.ts';
import { type Language, languageOf } from './language.ts';

/** The language of the command line, of MQTT's replies and of the package's exports. */
export const english: Language = languageOf('en', ENGLISH, 'terminal');

export function explain(error: unknown): string {
  return english(reasonOf(error));
}
