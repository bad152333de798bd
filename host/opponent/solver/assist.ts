import type { Endgames } from './endgames.ts';
import { Prover } from './proof.ts';
import { type TeamMemory, Teammate } from './team.ts';

/** Works on a solver's proofs until the thread is ended. `nextEndgames` gives what it has sent, in order. */
export function assist(memory: TeamMemory, nextEndgames: () => Endgames | undefined): never {
  const team = new Teammate(memory, 'assistant');
  let prover: Prover | undefined;
  return team.follow(({ mine, theirs, need }, isWithdrawn) => {
    for (let endgames = nextEndgames(); endgames; endgames = nextEndgames()) {
      if (prover?.variant === endgames.variant) prover.useEndgames(endgames);
      else prover = new Prover(endgames, team);
    }
    const working = prover;
    if (!working) return { answered: false, nodes: 0 };
    const before = working.nodes;
    const bound = working.watching(isWithdrawn, () => working.bound(mine, theirs, need));
    return { answered: bound !== undefined, nodes: working.nodes - before };
  });
}
