// What makes a position a puzzle of each theme.
import {
  type Game,
  legalPits,
  type Move,
  mustFeed,
  newGame,
  type Position,
  play,
  rowSum,
  SIDES,
  score,
  total,
} from '../../../engine/index.ts';
import { seedsInPlay } from '../../../opponent/search.ts';
import { GoalProver } from '../prover.ts';
import type { Goal, Theme } from '../puzzle.ts';

/** So many moves judge any one pit. A slow phone plays them in under 100 ms. */
const MOST_MOVES = 5000;

export type FoundTheme = Exclude<Theme, 'finale'>;

export interface Candidate {
  readonly game: Game;
  readonly goal: Goal;
  /** The best play of both sides, until the goal is reached. */
  readonly line: readonly Move[];
}

interface Facts extends Candidate {
  /** South's part of the line. */
  readonly own: readonly Move[];
  /** How many seeds better the right first pit is than the next best. */
  readonly margin: number;
  readonly choices: number;
  readonly endsGame: boolean;
}

interface Recipe {
  /** The goals to try. Their seeds are then set to the best that can be done. */
  readonly goals: readonly Goal[];
  /** Spares the search of positions that cannot fit. */
  mayFit?(position: Position): boolean;
  fits(facts: Facts): boolean;
}

const bank = (turns: number): Goal => ({ type: 'bank', seeds: 0, turns });

function captured({ steps }: Move): number {
  return steps.find((step) => step.type === 'capture')?.seeds ?? 0;
}

const isPlainTurn = ({ own, choices, endsGame }: Facts): boolean =>
  choices >= 4 && !endsGame && !own.some(captured);

const RECIPES: Readonly<Record<FoundTheme, Recipe>> = {
  again: {
    goals: [bank(1)],
    fits: (facts) => isPlainTurn(facts) && facts.own.length >= 2 && facts.own.length <= 3,
  },
  chains: {
    goals: [bank(1)],
    fits: (facts) =>
      isPlainTurn(facts) && facts.own.length >= 4 && facts.own.length <= 7 && facts.margin >= 2,
  },
  captures: {
    goals: [bank(1)],
    fits: ({ game, own, choices, margin, endsGame }) =>
      choices >= 4 &&
      margin >= 3 &&
      !endsGame &&
      own.length <= 4 &&
      own.some((move) => captured(move) >= (game.rules.skipStores ? 4 : 5)),
  },
  protect: {
    goals: [{ type: 'protect', seeds: 0 }],
    fits: ({ game, own, choices, margin, endsGame }) =>
      choices >= 4 && margin >= 2 && !endsGame && own.length <= 3 && isThreatened(game),
  },
  trap: {
    goals: [bank(2), bank(3)],
    fits: ({ game, own, choices, margin, endsGame }) =>
      choices >= 4 &&
      margin >= 3 &&
      !endsGame &&
      own.length <= 4 &&
      own[0]?.after.toMove === 'north' &&
      legalPits(own[0].after, game.rules).length >= 3 &&
      own.findIndex(captured) === own.length - 1 &&
      captured(own.at(-1) as Move) >= 4,
  },
  feeding: {
    goals: [bank(2), bank(3), bank(4)],
    mayFit: (position) => seedsInPlay(position) <= 26 && rowSum(position.seeds, 'north') <= 3,
    fits: ({ game: { rules }, line, own, choices, margin }) =>
      choices >= 3 &&
      margin >= 4 &&
      own.length >= 2 &&
      line.some(
        ({ side, before, ending }) =>
          ending === 'unfed' || (side === 'south' && mustFeed(before, rules)),
      ),
  },
  endgame: {
    goals: [{ type: 'win' }],
    mayFit: (position) => seedsInPlay(position) <= 16,
    fits: ({ own, choices }) => choices >= 3 && own.length >= 3 && own.length <= 10,
  },
};

/** A game that is as good as won is no fun to think about. */
function isClose({ seeds }: Position): boolean {
  return SIDES.every((side) => 2 * score(seeds, side) < total(seeds) - 2);
}

/** North would capture if South could pass. */
function isThreatened({ rules, position }: Game): boolean {
  const passed = newGame(rules, { ...position, toMove: 'north' });
  return legalPits(passed.position, rules).some(
    (pit) => captured(play(passed, pit).plies[0] as Move) >= 3,
  );
}

/** The puzzle of this theme at the start of `game`, if there is one. It has one right first pit. */
export function candidateOf(theme: FoundTheme, game: Game): Candidate | undefined {
  const { goals, mayFit, fits } = RECIPES[theme];
  if (!isClose(game.position) || mayFit?.(game.position) === false) return undefined;
  try {
    for (const goal of goals) {
      const facts = factsOf(game, goal);
      if (facts && fits(facts)) return facts;
    }
  } catch (error) {
    if (!(error instanceof TooHard)) throw error;
  }
  return undefined;
}

class TooHard extends Error {}

function limiter(): () => void {
  let left = MOST_MOVES;
  return () => {
    if (left-- === 0) throw new TooHard();
  };
}

function factsOf(game: Game, kind: Goal): Facts | undefined {
  const { rules, position } = game;
  const worths = legalPits(position, rules).map((pit) =>
    new GoalProver(rules, position, kind, limiter()).worth(play(game, pit)),
  );
  const [best = 0, next = best] = worths.sort((a, b) => b - a);
  if (kind.type === 'win' ? best < 1 || next >= 1 : best === next) return undefined;
  const goal = kind.type === 'win' ? kind : { ...kind, seeds: Math.abs(best) };
  const end = new GoalProver(rules, position, goal).solution(game);
  const line = end.plies as Move[];
  const own = line.filter(({ side }) => side === 'south');
  const replies = line.filter(({ side, after }) => side === 'north' && after.toMove !== side);
  // A goal must not give a turn that its answer does not need.
  if (goal.type === 'bank' && replies.length < goal.turns - 1) return undefined;
  const endsGame = !end.position.toMove;
  return { game, goal, line, own, margin: best - next, choices: worths.length, endsGame };
}
