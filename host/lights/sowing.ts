// The lights of a move as it travels.
import type { TimedMove, TimedStep } from '../controls/scene.ts';
import { begun, progress } from '../controls/shown.ts';
import { CAPTURE_LANDS } from '../controls/timings.ts';
import { bankedFrom, HOLLOWS, type Seeds, type Side, seedsIn } from '../engine/index.ts';
import { blink, DARK, type Glow } from './glow.ts';
import { GLOW_LEVELS, GLOW_STEPS } from './look.ts';
import { quietGlow, seedsGlow } from './resting.ts';

export function sowingGlows(playback: TimedMove, seeds: Seeds, now: number): Glow[] {
  const glows = HOLLOWS.map((hollow) => quietGlow(seeds, hollow));
  const recent = begun(playback, now).slice(-1 - GLOW_STEPS.trail);
  const current = recent.pop();
  if (!current) return glows;

  recent.forEach(({ step }, index) => {
    if (step.type !== 'drop') return;
    const age = recent.length - index - 1 + progress(current, now);
    const level = 1 - ((1 - GLOW_LEVELS.trailEnd) * age) / GLOW_STEPS.trail;
    glows[step.hollow] = seedsGlow(seeds, step.hollow, level, playback.side);
  });
  showStep(glows, current, playback.side, now);
  // A ring goes on showing its count while the hand is over it.
  const { type, hollow } = current.step;
  if (type === 'drop')
    glows[hollow] = { ...(glows[hollow] ?? DARK), seeds: seedsIn(seeds, hollow) };
  return glows;
}

/** Each drop is a separate flash, to be counted, and the path of the present leg stays lit. */
export function previewGlows(playback: TimedMove, now: number): Glow[] {
  const glows = HOLLOWS.map(() => DARK);
  const steps = begun(playback, now);
  const leg = steps.slice(steps.findLastIndex(({ step }) => step.type === 'pickup'));
  for (const { step } of leg) {
    if (step.type === 'drop')
      glows[step.hollow] = { tone: playback.side, level: GLOW_LEVELS.previewPath };
  }
  const current = leg.at(-1);
  if (current) showStep(glows, current, playback.side, now);
  return glows;
}

function showStep(glows: Glow[], timed: TimedStep, side: Side, now: number): void {
  const { step } = timed;
  const done = progress(timed, now);
  switch (step.type) {
    case 'pickup':
      glows[step.hollow] = { tone: 'hand', level: 1 - done };
      break;
    case 'drop':
      glows[step.hollow] = { tone: 'hand', level: GLOW_LEVELS.drop };
      break;
    case 'capture':
      if (done < CAPTURE_LANDS) {
        const flash: Glow = { tone: 'capture', level: blink(done, CAPTURE_LANDS / 2) };
        for (const pit of bankedFrom(step)) glows[pit] = flash;
      } else glows[step.store] = { tone: 'capture', level: 1 };
      break;
    case 'extra':
      glows[step.hollow] = { tone: 'good', level: blink(done, 0.5) };
      break;
    case 'sweep':
      glows[step.hollow] = { tone: side, level: 1 - done };
      glows[step.store] = { tone: 'hand', level: 0.5 + done / 2 };
      break;
  }
}
