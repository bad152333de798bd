// Every choice and assessment, with no thread and no clock of its own.
import type { Random } from '../base/random.ts';
import { type Action, canSwap, type Game, type Rules } from '../engine/index.ts';
import type { Level } from '../table/table.ts';
import { highest, pitFor, thinksHard } from './levels.ts';
import { movesAsOware } from './oware/packed.ts';
import { OwareStrategy } from './oware/strategy.ts';
import { isPieOpening, pieOpeningValues } from './pie.ts';
import type { Allowance } from './search-watch.ts';
import { type Endgames, variantOf } from './solver/index.ts';
import { KalahStrategy, type SolverResources } from './solver/strategy.ts';
import {
  type ChosenAction,
  GENERAL_STRATEGY,
  type PositionValue,
  type Strategy,
  shuffledPits,
} from './strategy.ts';
import { forcedWins, type TurnLine } from './turns.ts';

/** The final store difference for the player to move, after each thing that they may do. */
export interface Assessment {
  readonly values: readonly (readonly [action: Action, value: number])[];
  readonly exact: boolean;
  /** Among estimates: the pits that are proven to win within this turn, each with its line, the best first. */
  readonly wins?: readonly TurnLine[];
}

/** The most time that goes on seeking a win within the turn, and on a wider margin once one is found. */
const WIN_SHARE = { seeking: 0.3, widening: 0.1 };

/** Handles what all games share, the levels and the pie rule, and leaves the rest to the game's `Strategy`. */
export class Analyzer {
  readonly #kalah: KalahStrategy;
  readonly #oware: OwareStrategy;

  constructor(resources: SolverResources = {}) {
    this.#kalah = new KalahStrategy(resources);
    this.#oware = new OwareStrategy(resources.megabytes);
  }

  useEndgames(endgames: Endgames): void {
    this.#kalah.useEndgames(endgames);
  }

  choose(level: Level, game: Game, random: Random, time: Allowance): ChosenAction {
    const isHard = level === 'master' || thinksHard(level, game.position);
    const wins = isHard ? this.#forcedWins(game, time) : [];
    if (wins[0]) return this.#chooseWin(wins[0], wins, game, random, time);
    if (isPieOpening(game) || canSwap(game)) {
      const { values, exact } = this.assess(game, time);
      const [action] = highest(values, ([, value]) => value + random() / 1000);
      if (level === 'master' || action === 'swap' || isPieOpening(game)) return { action, exact };
    }
    if (!isHard) return { action: this.pitAtDepth(level, game, random, time), exact: false };
    return this.#chooseHard(game, random, time);
  }

  /** A level's move when it does not think as hard as master. */
  pitAtDepth(level: Exclude<Level, 'master'>, game: Game, random: Random, time: Allowance): number {
    return pitFor(level, game, random, (depth) => this.valuesAtDepth(game, depth, time));
  }

  valuesAtDepth(game: Game, depth: number, time: Allowance): ReadonlyMap<number, number> {
    return this.#strategyFor(game.rules).valuesAtDepth(game, depth, time.share(1));
  }

  /** Told what was `played`, it may give only the best other, and with a proof the played one too. */
  assess(game: Game, time: Allowance, played?: Action): Assessment {
    const wins = this.#forcedWins(game, time);
    const strategy = this.#strategyFor(game.rules);
    const { values, exact } = isPieOpening(game)
      ? pieOpeningValues(game, (turn, part) => strategy.positionValue(turn, time, part))
      : this.#assessPits(game, time, played);
    const known = exact ? [] : wins;
    const raised = new Map(values);
    for (const { moves, lead } of known) {
      const pit = moves[0] as number;
      raised.set(pit, Math.max(raised.get(pit) ?? lead, lead));
    }
    if (canSwap(game)) raised.set('swap', 0 - Math.max(...raised.values()));
    return { values: [...raised], exact, ...(known.length > 0 && { wins: known }) };
  }

  /** The best that the player to move can do, if that can be proven in time. */
  provenValue(game: Game, time: Allowance): number | undefined {
    const { value, exact } = isPieOpening(game)
      ? bestOf(this.assess(game, time))
      : this.#strategyFor(game.rules).positionValue(game, time, 1);
    return exact ? value : undefined;
  }

  ponder(game: Game, random: Random, time: Allowance): void {
    this.#strategyFor(game.rules).ponder(game, random, time);
  }

  /** Kalah's and Oware's own searches see such wins, and prove more besides. */
  #forcedWins(game: Game, time: Allowance): TurnLine[] {
    const isGeneral = this.#strategyFor(game.rules) === GENERAL_STRATEGY;
    return isGeneral ? forcedWins(game, time, WIN_SHARE.seeking) : [];
  }

  #chooseWin(
    widest: TurnLine,
    wins: readonly TurnLine[],
    game: Game,
    random: Random,
    time: Allowance,
  ): ChosenAction {
    const briefly: Allowance = { share: (part) => time.share(part * WIN_SHARE.widening) };
    const best = isPieOpening(game) ? undefined : this.#chooseHard(game, random, briefly);
    if (best?.exact) return { ...best, win: wins.find(({ moves }) => moves[0] === best.action) };
    return { action: widest.moves[0] as number, exact: false, win: widest };
  }

  #chooseHard(game: Game, random: Random, time: Allowance): ChosenAction {
    const pits = shuffledPits(game.position, game.rules, random);
    if (pits.length === 1) return { action: pits[0] as number, exact: true };
    return this.#strategyFor(game.rules).choose(game, pits, random, time);
  }

  #assessPits(game: Game, time: Allowance, played?: Action): Assessment {
    const pit = played === 'swap' || canSwap(game) ? undefined : played;
    const { byPit, exact } = this.#strategyFor(game.rules).pitValues(game, time, pit);
    return { values: [...byPit], exact };
  }

  /** Kalah's tables take up to 40 MB and Oware's 16, so only those that were last used are kept. */
  #strategyFor(rules: Rules): Strategy {
    if (variantOf(rules)) {
      this.#oware.freeMemory();
      return this.#kalah;
    }
    if (movesAsOware(rules)) {
      this.#kalah.freeMemory();
      return this.#oware;
    }
    return GENERAL_STRATEGY;
  }
}

function bestOf({ values, exact }: Assessment): PositionValue {
  return { value: Math.max(...values.map(([, value]) => value)), exact };
}
