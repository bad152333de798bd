import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../host/base/random.ts';
import { pairUp } from '../../../host/features/classroom/tournament/pairing.ts';

const namesOf = (count) => Array.from({ length: count }, (_, at) => `pupil ${at}`);
const keyOf = ({ first, second }) => [first, second].sort().join();
const count = (list, name) => list.filter((each) => each === name).length;

/** Plays rounds with random winners. `next` gives the list and who is there, or nothing to stop. */
function play(system, seed, next, check = () => {}) {
  const random = seededRandom(seed);
  const [rounds, points] = [[], new Map()];
  for (let room = next(rounds, random); room; room = next(rounds, random)) {
    const { pupils, here = pupils } = room;
    const pairings = pairUp(here, { system, pupils, rounds, points });
    const byes = here.filter(
      (name) => !pairings.some((pair) => Object.values(pair).includes(name)),
    );
    check({ pairings, byes, here, rounds, points });
    rounds.push({ pairings, byes });
    for (const { first, second } of pairings) {
      const winner = random() < 0.5 ? first : second;
      points.set(winner, (points.get(winner) ?? 0) + 1);
    }
    if (system === 'swiss') for (const name of byes) points.set(name, (points.get(name) ?? 0) + 1);
  }
  return rounds;
}

function leadOf(rounds, name) {
  const games = rounds.flatMap(({ pairings }) => pairings);
  const [first, second] = ['first', 'second'].map((role) =>
    count(
      games.map((game) => game[role]),
      name,
    ),
  );
  return first - second;
}

const systems = fc.constantFrom('swiss', 'round-robin');

test('with latecomers and absences, no pair meets twice and nobody is over two starts ahead or behind', () => {
  const property = fc.property(
    systems,
    fc.integer({ min: 2, max: 16 }),
    fc.nat(),
    (system, size, seed) => {
      const rounds = play(system, seed, ({ length }, random) => {
        const pupils = namesOf(size + Math.min(length, 3));
        return length < 12 && { pupils, here: pupils.filter(() => random() > 0.2) };
      });
      const games = rounds.flatMap(({ pairings }) => pairings.map(keyOf));
      expect(new Set(games).size).toBe(games.length);
      const leads = rounds.flatMap((_, at) =>
        namesOf(size + 3).map((name) => Math.abs(leadOf(rounds.slice(0, at + 1), name))),
      );
      expect(Math.max(...leads)).toBeLessThanOrEqual(2);
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test('in a full class, any two pupils are within two starts of each other after every round', () => {
  const property = fc.property(
    systems,
    fc.integer({ min: 6, max: 32 }),
    fc.nat(),
    (system, size, seed) => {
      const pupils = namesOf(size);
      const rounds = play(
        system,
        seed,
        ({ length }) => length < Math.min(size / 2, 8) && { pupils },
      );
      const starters = [];
      for (const { pairings } of rounds) {
        starters.push(...pairings.map(({ first }) => first));
        const starts = pupils.map((name) => count(starters, name));
        expect(Math.max(...starts) - Math.min(...starts)).toBeLessThanOrEqual(2);
      }
      const byes = rounds.flatMap((round) => round.byes);
      expect(new Set(byes).size).toBe(byes.length);
    },
  );
  fc.assert(property, { numRuns: 60 });
});

/** Every way to pair some of `names`, as the lists of those left over. */
function* leftOvers([name, ...rest], canMeet) {
  if (name === undefined) return yield [];
  for (const left of leftOvers(rest, canMeet)) yield [name, ...left];
  for (const other of rest.filter((each) => canMeet(name, each)))
    yield* leftOvers(
      rest.filter((each) => each !== other),
      canMeet,
    );
}

test('no other Swiss round has fewer byes, or gives them to pupils who have had fewer', () => {
  const check = ({ byes, here, rounds }) => {
    const met = new Set(rounds.flatMap(({ pairings }) => pairings.map(keyOf)));
    const leads = new Map(here.map((name) => [name, leadOf(rounds, name)]));
    const canMeet = (first, second) =>
      !met.has(keyOf({ first, second })) && Math.abs(leads.get(first) + leads.get(second)) < 4;
    const earlier = rounds.flatMap((round) => round.byes);
    const cost = (left) => left.reduce((sum, name) => sum + 100 + count(earlier, name), 0);
    expect(cost(byes)).toBe(Math.min(...[...leftOvers(here, canMeet)].map(cost)));
  };
  const property = fc.property(fc.integer({ min: 3, max: 8 }), fc.nat(), (size, seed) => {
    const pupils = namesOf(size);
    const next = ({ length }, random) =>
      length < size && { pupils, here: pupils.filter(() => random() > 0.1) };
    play('swiss', seed, next, check);
  });
  fc.assert(property, { numRuns: 40 });
});

test.each([2, 3, 4, 7, 10, 29, 30])(
  '%i pupils all meet in the fewest rounds, with one bye each at most',
  (size) => {
    const pupils = namesOf(size);
    const rounds = play(
      'round-robin',
      1,
      ({ length }) => length < size - 1 + (size % 2) && { pupils },
    );
    expect(rounds.flatMap(({ pairings }) => pairings)).toHaveLength((size * (size - 1)) / 2);
    expect(rounds.flatMap(({ byes }) => byes).sort()).toEqual(size % 2 ? [...pupils].sort() : []);
    for (const name of pupils) expect(Math.abs(leadOf(rounds, name))).toBe(1 - (size % 2));
  },
);

test('a round robin makes up the games that were missed', () => {
  const property = fc.property(fc.integer({ min: 2, max: 12 }), fc.nat(), (size, seed) => {
    const rounds = play('round-robin', seed, (past, random) => {
      const pupils = namesOf(past.length < 2 ? size : size + 1);
      if (past.length < 8) return { pupils, here: pupils.filter(() => random() > 0.3) };
      return (past.length === 8 || past.at(-1).pairings.length > 0) && { pupils };
    });
    expect(rounds.flatMap(({ pairings }) => pairings)).toHaveLength((size * (size + 1)) / 2);
  });
  fc.assert(property, { numRuns: 60 });
});

test('a Swiss pairs winners with winners, and gives the bye to a pupil with the fewest points', () => {
  const next = (size) => (rounds) => rounds.length < 3 && { pupils: namesOf(size) };
  play('swiss', 1, next(16), ({ pairings, points }) => {
    for (const { first, second } of pairings) expect(points.get(first)).toBe(points.get(second));
  });
  play('swiss', 1, next(17), ({ byes, points }) =>
    expect(byes.map((name) => points.get(name))).toEqual([undefined]),
  );
});
