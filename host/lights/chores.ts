// The lights that lead hands through their chores with real seeds. What blinks wants a hand.
import type { Activity, Chore } from '../controls/scene.ts';
import {
  bankedFrom,
  HOLLOWS,
  type Hollow,
  type Seeds,
  type Side,
  type Step,
  seedsIn,
  sideOf,
} from '../engine/index.ts';
import { countGlow } from './counting.ts';
import { blink, DARK, type Glow } from './glow.ts';
import { GLOW_LEVELS, GLOW_MS, GLOW_STEPS } from './look.ts';
import { quietGlow, seedsGlow } from './resting.ts';

export interface ChoreScene {
  readonly activity: Extract<Activity, { type: 'chore' }>;
  readonly seeds: Seeds;
  readonly toMove: Side | null;
  readonly ms: number;
  /** Rings can show a number outright. */
  readonly rings: boolean;
}

export function choreGlows({ activity, seeds, toMove, ms, rings }: ChoreScene): Glow[] {
  const { chore, owed, reached } = activity;
  const glows = HOLLOWS.map((hollow) =>
    chore.type === 'call' || (!owed && sideOf(hollow) === toMove) ? quietGlow(seeds, hollow) : DARK,
  );
  if (chore.type === 'call')
    glows[chore.hollow] = { tone: 'hand', level: blink(ms, GLOW_MS.chore) };
  else if (chore.type === 'fix') glows[chore.hollow] = countGlow(chore.seeds, ms, rings);
  else {
    const drops = chore.steps.slice(reached).filter((step) => step.type === 'drop');
    for (const { hollow } of drops)
      glows[hollow] = {
        ...seedsGlow(seeds, hollow, GLOW_LEVELS.chorePath, chore.side),
        seeds: reached === undefined ? Math.max(1, seedsIn(seeds, hollow)) : undefined,
      };
    // Sensors show where the hand is due. Without them, a runner shows the way again and again.
    const ahead =
      reached === undefined
        ? Math.floor(ms / GLOW_MS.runnerStep) % (drops.length + GLOW_STEPS.runnerRest)
        : 0;
    if (reached === undefined || drops.length === 0) showEnding(glows, chore, owed, ms);
    const due = drops[ahead];
    if (due)
      glows[due.hollow] = {
        tone: 'hand',
        level: 1,
        over: reached === undefined ? glows[due.hollow] : undefined,
      };
  }
  return glows;
}

function showEnding(
  glows: Glow[],
  chore: Extract<Chore, { type: 'steps' }>,
  owed: boolean,
  ms: number,
): void {
  const level = blink(ms, GLOW_MS.chore);
  const gather = (pits: readonly Hollow[], store: Hollow): void => {
    for (const pit of pits) glows[pit] = { tone: 'capture', level };
    glows[store] = { tone: 'capture', level: 1 - level };
  };
  const last = chore.steps.at(-1) as Step;
  if (last.type === 'capture' && last.chain) {
    // All of it stays lit, to be seen at a glance, while one pit after another blinks.
    const pits = bankedFrom(last);
    for (const pit of pits) glows[pit] = { tone: 'capture', level: GLOW_LEVELS.previewPath };
    const due = Math.floor(ms / GLOW_MS.chore) % pits.length;
    gather(pits.slice(due, due + 1), last.store);
  } else if (last.type === 'capture') gather(bankedFrom(last), last.store);
  else if (last.type === 'sweep')
    gather(
      chore.steps.map(({ hollow }) => hollow),
      last.store,
    );
  else if (last.type === 'extra') glows[last.hollow] = { tone: 'good', level };
  else if (owed)
    glows[last.hollow] = { tone: chore.relay === undefined ? chore.side : 'hand', level };
}
