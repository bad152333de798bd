import { THROWS } from '../../controls/scene.ts';
import type { Side } from '../../engine/index.ts';
import {
  bankedFrom,
  type Hollow,
  hollowOf,
  type Move,
  PITS,
  SIDES,
  seedsIn,
} from '../../engine/index.ts';
import type { TableView } from '../../rpc/table-view.ts';
import type { HollowMark } from '../board/board-view.tsx';
import { say, t } from '../language.ts';

type Marks = Map<Hollow, HollowMark>;

/** Where a move's seeds would go. Of a relay, the first leg and where it all ends. */
export function previewMarks({ steps }: Move): Marks {
  const relay = steps.findIndex((step, index) => index > 0 && step.type === 'pickup');
  const marks = pathMarks(relay < 0 ? steps : steps.slice(0, relay));
  const last = steps.findLast((step) => step.type === 'drop');
  if (relay >= 0 && last) marks.set(last.hollow, { kind: 'end', text: t('mark-ends') });
  return marks;
}

/** What the host wants a hand, or an eye, to do. */
export function activityMarks({ interaction: { activity }, state }: TableView): Marks {
  if (activity.type === 'hint' && activity.hint && state.toMove) {
    const { action } = activity.hint;
    return new Map(
      PITS.includes(Number(action))
        ? [[hollowOf(state.toMove, Number(action)), { kind: 'attention', text: t('mark-hint') }]]
        : [],
    );
  }
  if (activity.type === 'menu')
    return new Map(
      activity.choices.map(({ hollow, label, current }) => [
        hollow,
        { kind: current ? 'end' : 'path', text: say(label) },
      ]),
    );
  if (activity.type === 'countdown' || activity.type === 'thrown')
    return tossMarks(activity.type === 'thrown' ? activity.pits : {});
  if (activity.type !== 'chore') return new Map();
  const { chore, reached } = activity;
  if (chore.type === 'call')
    return new Map([
      [
        chore.hollow,
        { kind: 'attention', text: t('mark-take', { seeds: seedsIn(chore.before, chore.hollow) }) },
      ],
    ]);
  if (chore.type === 'fix')
    return new Map([
      [
        chore.hollow,
        {
          kind: 'attention',
          text: chore.seeds ? t('mark-make', { seeds: chore.seeds }) : t('mark-empty'),
        },
      ],
    ]);
  const marks = pathMarks(chore.steps.slice(reached));
  if (chore.relay !== undefined)
    marks.set(chore.relay, { kind: 'attention', text: t('mark-pick-up') });
  return marks;
}

/** Which pit is which, on both rows. Those that were thrown stand out. */
function tossMarks(thrown: Partial<Record<Side, number>>): Marks {
  return new Map(
    SIDES.flatMap((side) =>
      THROWS.map((name, index) => [
        hollowOf(side, index + 1),
        { kind: thrown[side] === index + 1 ? 'end' : 'path', text: t(`mark-${name}`) },
      ]),
    ),
  );
}

function pathMarks(steps: Move['steps']): Marks {
  const marks: Marks = new Map();
  const drops = steps.filter((step) => step.type === 'drop');
  for (const step of steps) {
    const { hollow } = step;
    if (step.type === 'drop') {
      const count = drops.filter((drop) => drop.hollow === hollow).length;
      marks.set(hollow, {
        kind: step === drops.at(-1) ? 'end' : 'path',
        text: t('mark-gains', { seeds: count }),
      });
    } else if (step.type === 'extra') marks.set(hollow, { kind: 'end', text: t('mark-again') });
    else if (step.type === 'capture') {
      for (const taken of bankedFrom(step)) marks.set(taken, { kind: 'capture' });
      // One badge is enough, and it goes on the prize rather than where the last seed fell.
      const prize = bankedFrom(step).find((taken) => taken !== hollow) ?? hollow;
      marks.set(prize, { kind: 'capture', text: t('mark-capture') });
    } else if (step.type === 'sweep' && drops.length === 0)
      marks.set(hollow, { kind: 'capture', text: t('mark-to-store') });
  }
  return marks;
}
