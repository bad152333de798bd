import { type Phrase, phrase, verbatim } from '../base/phrase.ts';

/** Of a person who has given none. */
export function defaultName(player: 1 | 2): string {
  return `Player ${player}`;
}

const DEFAULTS: ReadonlyMap<string, Phrase> = new Map([
  [defaultName(1), phrase('player-number', { number: 1 })],
  [defaultName(2), phrase('player-number', { number: 2 })],
  ['Beginner', phrase('kind-beginner')],
  ['Casual', phrase('kind-casual')],
  ['Strong', phrase('kind-strong')],
  ['Master', phrase('kind-master')],
]);

/** Records and messages hold these whatever the language. Each screen says them in its own. */
export const DEFAULT_PLAYER_NAMES: readonly string[] = [...DEFAULTS.keys()];

/** A default name is translated, and any other is said as it was typed. */
export function playerName(name: string): Phrase {
  return DEFAULTS.get(name) ?? verbatim(name);
}
