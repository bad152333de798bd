import type { Rules } from '../engine/index.ts';
import { AnalyzerThread, type AsyncAnalyzer } from '../opponent/analyzer-thread.ts';
import { AnalyzingCoach } from '../opponent/coach.ts';
import { EndgameKeeper, variantOf } from '../opponent/solver/index.ts';
import type { Coach } from '../table/coach.ts';
import type { Context } from './context.ts';

export interface Brain {
  readonly thinking: AsyncAnalyzer;
  readonly coach: Coach;
  /** Resolves when the endgame table for these rules is there, if they have one. */
  prepare(rules: Rules): Promise<void>;
}

/** It costs nothing until it is first asked, and only exact play asks for the tables. */
export function brainFor({ lifetime, home }: Context, progress: (message: string) => void): Brain {
  const thinker = new AnalyzerThread(Math.random);
  let shown = 0;
  const keeper = new EndgameKeeper({
    folder: home.pathOf('cache'),
    tables: (endgames) => thinker.useEndgames(endgames),
    progress(share) {
      const quarter = Math.floor(share * 4);
      if (quarter !== shown)
        progress(
          quarter < 4 ? `Learning endgames, once only: ${25 * quarter}%.` : 'Endgames learnt.',
        );
      shown = quarter;
    },
  });
  lifetime.onEnd(() => Promise.all([thinker.stop(), keeper.stop()]));

  const prepare = async (rules: Rules): Promise<void> => {
    const variant = variantOf(rules);
    if (variant) await keeper.want(variant);
  };
  const thinking: AsyncAnalyzer = {
    choose(level, game, signal) {
      if (level === 'master') void prepare(game.rules);
      return thinker.choose(level, game, signal);
    },
    assess(game, ms, signal) {
      void prepare(game.rules);
      return thinker.assess(game, ms, signal);
    },
    ponder(game, signal) {
      void prepare(game.rules);
      thinker.ponder(game, signal);
    },
  };
  return { thinking, coach: new AnalyzingCoach(thinking), prepare };
}
