// Every choice and assessment, with no thread and no clock of its own.
import type { Random } from '../base/random.ts';
import {
  type Action,
  canSwap,
  formatPosition,
  type Game,
  legalPits,
  type Position,
  play,
  playMove,
  type Rules,
  rowOf,
  total,
} from '../engine/index.ts';
import type { Level } from '../table/table.ts';
import { highest, pitFor } from './levels.ts';
import { movesAsOware } from './oware/packed.ts';
import { OwareSearch } from './oware/search.ts';
import { SOLVER_SHARE, searched, valuesAgainst, valuesOfAll } from './pit-values.ts';
import { leadOf, type PitValues } from './search.ts';
import type { Allowance } from './search-watch.ts';
import {
  type Assistant,
  type Endgames,
  type Solution,
  Solver,
  type Variant,
  variantOf,
} from './solver/index.ts';

/** The final store difference for the player to move, after each thing that they may do. */
export interface Assessment {
  readonly values: readonly (readonly [action: Action, value: number])[];
  readonly exact: boolean;
}

export interface ChosenAction {
  readonly action: Action;
  /** It is proven that nothing is better. */
  readonly exact: boolean;
}

interface AnalyzerOptions {
  /** A small device gives a size for the solver's main table. */
  readonly megabytes?: number;
  /** Called when the solver is first needed. */
  readonly hireAssistant?: () => Assistant;
}

/** With more seeds in play than this, a proof takes far longer than a move may. */
const HOPELESS_SEEDS = 54;
/** A relay has thousands of first turns. This many are enough to find an even one. */
const MAX_FIRST_TURNS = 200;
/** In Oware a proof is likely only with so few seeds in play, or in the last moves of a game. */
const PROVABLE_SEEDS = 6;
/** The share of the time for trying one otherwise. */
const LONG_SHOT_SHARE = 0.03;
/** In the first moves, a pit whose estimate is within this many seeds of the best may be played instead. */
const VARIETY = { plies: 6, seeds: 0.25 };
const OWARE_MEGABYTES = 16;

export class Analyzer {
  readonly #endgames = new Map<Variant, Endgames>();
  /** Only that of the rules last asked about is kept, since each takes up to 40 MB. */
  #solver: Solver | undefined;
  #oware: OwareSearch | undefined;
  /** What the latest pondering has proven, by variant and position. A review cannot push it out, as from a table. */
  readonly #foreseen = new Map<string, Solution>();
  #assistant: Assistant | undefined;
  readonly #options: AnalyzerOptions;

  constructor(options: AnalyzerOptions = {}) {
    this.#options = options;
  }

  useEndgames(endgames: Endgames): void {
    this.#endgames.set(endgames.variant, endgames);
  }

  choose(level: Level, game: Game, random: Random, time: Allowance): ChosenAction {
    if (isPieOpening(game) || canSwap(game)) {
      const { values, exact } = this.assess(game, time);
      const [action] = highest(values, ([, value]) => value + random() / 1000);
      if (level === 'master' || action === 'swap' || isPieOpening(game)) return { action, exact };
    }
    if (level !== 'master') {
      const watch = time.share(1);
      const packed = (maxDepth: number): ReadonlyMap<number, number> =>
        this.#owareSearch().think(game, watch, { everyPit: true, plain: true, maxDepth }).byPit;
      const valuesAt = movesAsOware(game.rules) ? packed : undefined;
      return { action: pitFor(level, game, random, watch, valuesAt), exact: false };
    }

    const { rules, position } = game;
    const pits = shuffledPits(position, rules, random);
    if (pits.length === 1) return { action: pits[0] as number, exact: true };
    if (movesAsOware(rules)) return this.#chooseInOware(game, pits, random, time);
    const foreseen = this.#foreseen.get(keyOf(position, rules));
    if (foreseen) return { action: foreseen.pit, exact: !rules.majority };
    // A majority finish changes the margin but never the winner, so the solver's move is still right.
    const proven =
      inPlay(position) > HOPELESS_SEEDS
        ? undefined
        : this.#solverFor(rules)?.surest(position, pits, time.share(SOLVER_SHARE));
    // A proven win is worth more than a guess at a larger one.
    if (proven && (proven.exact || proven.value > 0))
      return { action: proven.pit, exact: proven.exact && !rules.majority };
    const { byPit, exact } = searched(game, time.share(1));
    const liking = exact ? undefined : likingIn(game, random);
    return { action: highest(pits, (pit) => (byPit.get(pit) ?? 0) + (liking?.() ?? 0)), exact };
  }

  /** Told what was `played`, it may give only that and a best pit, which is far less work. */
  assess(game: Game, time: Allowance, played?: Action): Assessment {
    if (isPieOpening(game)) return this.#assessPieOpening(game, time);
    const solver = game.rules.majority ? undefined : this.#solverFor(game.rules);
    const { byPit, exact } = !solver
      ? this.#valuesUnsolved(game, time, 1)
      : typeof played === 'number' && !canSwap(game)
        ? valuesAgainst(played, solver, game, time)
        : valuesOfAll(solver, game, time);
    const values: [Action, number][] = [...byPit];
    if (canSwap(game)) values.push(['swap', 0 - Math.max(...byPit.values())]);
    return { values, exact };
  }

  /** Works out what may be asked next: a hint, and then the answer to each move. */
  ponder(game: Game, random: Random, time: Allowance): void {
    const { rules, position } = game;
    const watch = time.share(1);
    if (movesAsOware(rules)) {
      this.#owareSearch().think(game, watch);
      return;
    }
    const solver = inPlay(position) > HOPELESS_SEEDS ? undefined : this.#solverFor(rules);
    if (!solver) return;
    const replies = legalPits(position, rules).map((pit) => playMove(rules, position, pit).after);
    const wanted = new Set([position, ...replies].map((next) => keyOf(next, rules)));
    for (const key of this.#foreseen.keys()) if (!wanted.has(key)) this.#foreseen.delete(key);
    for (const next of [position, ...replies]) {
      if (!next.toMove || this.#foreseen.has(keyOf(next, rules))) continue;
      const solution = solver.best(next, shuffledPits(next, rules, random), watch);
      if (!solution) return;
      this.#foreseen.set(keyOf(next, rules), solution);
    }
  }

  #chooseInOware(
    game: Game,
    pits: readonly number[],
    random: Random,
    time: Allowance,
  ): ChosenAction {
    if (inPlay(game.position) <= PROVABLE_SEEDS) {
      const { byPit, exact } = searched(game, time.share(LONG_SHOT_SHARE));
      if (exact) return { action: highest(pits, (pit) => byPit.get(pit) ?? 0), exact };
    }
    const liking = likingIn(game, random);
    return { action: this.#owareSearch().think(game, time.share(1), { liking }).pit, exact: false };
  }

  #owareSearch(): OwareSearch {
    this.#solver = undefined;
    this.#oware ??= new OwareSearch(Math.min(this.#options.megabytes ?? Infinity, OWARE_MEGABYTES));
    return this.#oware;
  }

  #solverFor(rules: Rules): Solver | undefined {
    const variant = variantOf(rules);
    if (!variant) return undefined;
    this.#oware = undefined;
    const { megabytes, hireAssistant } = this.#options;
    this.#assistant ??= hireAssistant?.();
    if (this.#solver?.variant !== variant)
      this.#solver = new Solver(variant, { megabytes, assistant: this.#assistant });
    const endgames = this.#endgames.get(variant);
    if (endgames) this.#solver.useEndgames(endgames);
    return this.#solver;
  }

  /** Only the general search proves anything in Oware, since it alone never forgets a line's past. */
  #valuesUnsolved(game: Game, time: Allowance, part: number): PitValues {
    if (!movesAsOware(game.rules)) return searched(game, time.share(part));
    const watch = time.share(part);
    const share = inPlay(game.position) <= PROVABLE_SEEDS ? SOLVER_SHARE : LONG_SHOT_SHARE;
    const proof = searched(game, time.share(part * share));
    if (proof.exact) return proof;
    return {
      byPit: this.#owareSearch().think(game, watch, { everyPit: true }).byPit,
      exact: false,
    };
  }

  /** The other player will take whichever side is better, so the best first turn is the most even. */
  #assessPieOpening(game: Game, time: Allowance): Assessment {
    const { rules, position } = game;
    const pits = legalPits(position, rules);
    const turns = pits.map((pit) => turnEnds(play(game, pit), MAX_FIRST_TURNS / pits.length));
    let left = total(turns.map(({ ends }) => ends.length));
    let exact = turns.every(({ all }) => all);
    const worth = (turn: Game): number => {
      const end = turn.position;
      const part = 1 / left--;
      if (!end.toMove) return leadOf(end, position.toMove ?? 'south');
      const solved = rules.majority
        ? undefined
        : this.#solverFor(rules)?.value(end, time.share(part * SOLVER_SHARE));
      if (solved !== undefined) return 0 - Math.abs(solved);
      const estimate = this.#valuesUnsolved(turn, time, part);
      exact &&= estimate.exact;
      return 0 - Math.abs(Math.max(...estimate.byPit.values()));
    };
    const values = turns.map(
      ({ ends }, index) => [pits[index] as number, Math.max(...ends.map(worth))] as const,
    );
    return { values, exact };
  }
}

function shuffledPits(position: Position, rules: Rules, random: Random): number[] {
  return legalPits(position, rules)
    .map((pit) => ({ pit, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ pit }) => pit);
}

function likingIn({ plies }: Game, random: Random): (() => number) | undefined {
  return plies.length < VARIETY.plies ? () => VARIETY.seeds * random() : undefined;
}

function keyOf(position: Position, rules: Rules): string {
  return `${variantOf(rules)} ${formatPosition(position)}`;
}

function inPlay({ seeds }: Position): number {
  return total(rowOf(seeds, 'south')) + total(rowOf(seeds, 'north'));
}

function isPieOpening({ rules, start, position, plies }: Game): boolean {
  return (
    rules.pie &&
    position.toMove === start.toMove &&
    plies.every(({ side }) => side === start.toMove)
  );
}

/** The ways in which the first turn can end, the shortest turns first. */
function turnEnds(from: Game, most: number): { ends: Game[]; all: boolean } {
  const ends: Game[] = [];
  const queue = [from];
  for (const game of queue) {
    if (ends.length >= most) return { ends, all: false };
    if (game.position.toMove !== game.start.toMove) ends.push(game);
    else queue.push(...legalPits(game.position, game.rules).map((pit) => play(game, pit)));
  }
  return { ends, all: true };
}
