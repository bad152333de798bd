// What hands must do with real seeds to keep up with the game.
import {
  afterSteps,
  bankedFrom,
  HOLLOWS,
  type Hollow,
  hollowOf,
  type Move,
  type Seeds,
  type Step,
  seedsIn,
} from '../../engine/index.ts';
import type { Chore } from '../scene.ts';

/** A move cut into legs, with a sweep for each store last. A move made `elsewhere` begins by pointing out its pit. */
export function choresOfMove(move: Move, elsewhere: boolean): Chore[] {
  const parts: Step[][] = [];
  for (const step of move.steps) {
    const part = parts.at(-1);
    const [first] = part ?? [];
    const continues =
      step.type === 'sweep'
        ? first?.type === 'sweep' && first.store === step.store
        : step.type !== 'pickup';
    if (part && continues) part.push(step);
    else parts.push([step]);
  }
  let before = move.before.seeds;
  const chores: Chore[] = elsewhere
    ? [{ type: 'call', hollow: hollowOf(move.side, move.pit), before }]
    : [];
  parts.forEach((steps, index) => {
    const next = parts[index + 1]?.[0];
    chores.push({
      type: 'steps',
      side: move.side,
      steps,
      before,
      relay: next?.type === 'pickup' ? next.hollow : undefined,
    });
    before = afterSteps(before, steps);
  });
  return chores;
}

/**
 * One chore for each hollow that is wrong or in doubt. Those with seeds to spare come first, so
 * that the hand is full when others need filling.
 */
export function choresToReach(target: Seeds, laid: Seeds, doubtful: readonly Hollow[]): Chore[] {
  const surplus = (hollow: Hollow): number =>
    Math.sign(seedsIn(laid, hollow) - seedsIn(target, hollow));
  return HOLLOWS.filter((hollow) => surplus(hollow) !== 0 || doubtful.includes(hollow))
    .sort((a, b) => surplus(b) - surplus(a))
    .map((hollow) => ({ type: 'fix', hollow, seeds: seedsIn(target, hollow), before: laid }));
}

/** The hollows that a chore changes. Until it is done, nobody knows what they hold. */
export function hollowsOf(chore: Chore): Hollow[] {
  if (chore.type !== 'steps') return chore.type === 'fix' ? [chore.hollow] : [];
  return chore.steps.flatMap((step) => [
    step.hollow,
    ...('store' in step ? [step.store] : []),
    ...bankedFrom(step),
  ]);
}

/** A whole move with nothing to it but sowing, which needs no press to say that it is done. */
export function isPlain({ steps }: Move): boolean {
  return steps.every((step, index) => index === 0 || step.type === 'drop' || step.type === 'extra');
}
