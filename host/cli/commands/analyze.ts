import { InputError } from '../../base/errors.ts';
import { type Game, newGame, startPosition, stateOf } from '../../engine/index.ts';
import { tellResult } from '../../library/telling.ts';
import { type ThreadedAnalyzer, threadedAnalyzer } from '../../node/threads/threaded-analyzer.ts';
import { AnalyzingCoach } from '../../opponent/coach.ts';
import { ReviewCache } from '../../opponent/review-cache.ts';
import { leadOf } from '../../opponent/search.ts';
import { tellReview, tellUnproven, tellValues } from '../../terminal/analysis.ts';
import { english } from '../../words/english.ts';
import { type Context, runCommand } from '../context.ts';
import type { OutputFlags, RuleFlags } from '../flags.ts';
import { setupOfFlags } from '../options.ts';
import { findRecord } from '../saved-game.ts';
import { type MoveFlags, playTyped } from '../typed-moves.ts';

interface AnalyzeFlags extends RuleFlags, MoveFlags, OutputFlags {
  readonly exact?: boolean;
}

const QUICK_MS = 3000;
/** When a person who waits is first told why, and how often after that. */
const PROGRESS_MS = { first: 400, later: 2000 };

export function analyze(name: string | undefined, flags: AnalyzeFlags): Promise<void> {
  const { json, exact, northPits: _, ...gameFlags } = flags;
  const [surplus] = Object.entries(gameFlags).map(([key, value]) =>
    value === false ? `no-${key}` : key,
  );
  if (name !== undefined && surplus)
    throw new InputError(`A saved game has its own rules and moves. Leave out --${surplus}.`);
  return runCommand(flags, async (context) => {
    const analyzer = threadedAnalyzer(context.platform.home, (message) =>
      console.error(english(message)),
    );
    context.lifetime.onEnd(() => analyzer.stop());
    if (name === undefined) await analyzePosition(context, analyzer, flags);
    else await review(context, analyzer, name, flags);
    context.lifetime.end();
  });
}

async function analyzePosition(
  { lifetime, json }: Context,
  analyzer: ThreadedAnalyzer,
  flags: AnalyzeFlags,
): Promise<void> {
  const { rules, position: start = startPosition(rules) } = setupOfFlags(flags);
  const ifNorthStarts = flags.position ? undefined : 'If North starts, give a --position.';
  const game = playTyped(newGame(rules, start), flags, ifNorthStarts);
  const { position } = game;
  const print = (analysis: object, text: string): void =>
    console.log(json ? JSON.stringify({ ...analysis, ...stateOf(position) }) : text);
  if (!position.toMove) {
    const value = leadOf(position, start.toMove ?? 'south');
    const text = `The game is over in that position. ${tellResult(position)}`;
    return print({ value, moves: {}, exact: true }, text);
  }
  const { signal } = lifetime;
  tellProgress(lifetime, (seconds) => {
    if (seconds > 0) return flags.exact ? `Solving: ${seconds} s so far.` : undefined;
    return flags.exact ? 'Solving.' : `Thinking for up to ${QUICK_MS / 1000} s.`;
  });
  let assessment = await analyzer.assess(game, QUICK_MS, signal);
  if (flags.exact && !assessment.exact) {
    await Promise.race([analyzer.prepare(rules), lifetime.ended]);
    const solved = await analyzer.assess(game, Infinity, signal);
    if (solved.exact) assessment = solved;
    else failToProve(game, signal);
  }

  const { exact, wins } = assessment;
  const values = assessment.values.map(
    ([action, value]) => [action, Math.round(value) || 0] as const,
  );
  const value = Math.max(...values.map(([, each]) => each));
  const forcedWins = wins?.map((win) => ({ ...win, moves: win.moves.join(' ') }));
  print(
    { value, moves: Object.fromEntries(values), exact, forcedWins },
    tellValues(game, values, exact, wins),
  );
}

async function review(
  { lifetime, json, platform }: Context,
  analyzer: ThreadedAnalyzer,
  name: string,
  { exact }: AnalyzeFlags,
): Promise<void> {
  const { state } = findRecord(name);
  let done = 0;
  tellProgress(lifetime, () => `Reviewing the game: ${Math.floor(100 * done)}% done.`);
  if (exact) await Promise.race([analyzer.prepare(state.game.rules), lifetime.ended]);
  const coach = new AnalyzingCoach(analyzer, new ReviewCache(platform.home));
  const review = await coach.review(state.game, {
    exact,
    signal: lifetime.signal,
    progress(share) {
      done = share;
    },
  });
  if (exact && !review.exact) failToProve(state.game, lifetime.signal);
  console.log(json ? JSON.stringify({ game: state.id, ...review }) : tellReview(state, review));
}

/** On standard error, until the command ends. `line` is given the whole seconds that have passed. */
function tellProgress(
  lifetime: Context['lifetime'],
  line: (seconds: number) => string | undefined,
): void {
  const tell = (ms: number): void => {
    const text = line(Math.floor(ms / 1000));
    if (text) console.error(text);
    timer = setTimeout(tell, PROGRESS_MS.later, ms + PROGRESS_MS.later);
  };
  let timer = setTimeout(tell, PROGRESS_MS.first, PROGRESS_MS.first);
  lifetime.onEnd(() => clearTimeout(timer));
}

function failToProve({ rules }: Game, signal: AbortSignal): void {
  if (!signal.aborted) console.error(tellUnproven(rules));
  process.exitCode = 1;
}
