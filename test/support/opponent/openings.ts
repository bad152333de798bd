import { playMove, RULE_SETS, startPosition } from '../../../host/engine/index.ts';

/** For an entry of openings.json: the start, and each first turn with its result and South's value. */
export function firstTurnsOf(opening) {
  const rules = { ...RULE_SETS[opening.rules], seeds: opening.seeds };
  const start = startPosition(rules);
  const turns = Object.entries(opening.firstTurns).map(([pits, value]) => ({
    after: pits
      .split('-')
      .reduce((position, pit) => playMove(rules, position, Number(pit)).after, start),
    value,
  }));
  return { start, turns };
}

/** The position of a key in the opening book, with empty stores. */
export function bookPosition(key) {
  const pits = [...key].map((digit) => Number.parseInt(digit, 36));
  return { seeds: [...pits.slice(0, 6), 0, ...pits.slice(6), 0], toMove: 'south' };
}
