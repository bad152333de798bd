import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { hollowOf } from '../../engine/index.ts';
import { TWO_HUMANS } from '../../table/opening.ts';
import type { Snapshot } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { describeRules, rulesTitle } from '../../words/rules.ts';
import type { Mark } from '../board/board.tsx';
import { abilities, momentOf, tell, trouble } from '../host.ts';
import { LiveTable } from '../play/live-table.tsx';
import { Tools, urgentTools } from '../play/tools.tsx';
import type { LiveView } from '../play/use-travel.ts';
import { go, route } from '../route.ts';
import { say } from '../speech.ts';
import { useStore } from '../store.ts';
import { Problem } from '../ui/fields.tsx';
import { type Lesson, lessonsFor } from './lessons.ts';

/** `before` is the game that the lesson interrupted: its rules are taught, and its players come back. */
interface Course {
  readonly before: Snapshot;
  readonly index: number;
}

export function Learn({ view }: { readonly view: LiveView }): JSX.Element {
  const [course, setCourse] = useState<Course>();
  const before = course?.before ?? view.state;
  const lessons = lessonsFor(before.rules);
  const lesson = course && lessons[course.index];
  const { rules, seats, first } = before;

  const turnTo = async (index: number): Promise<void> => {
    const next = lessons[index];
    if (!next) return go();
    const game = {
      rules: { ...rules, pie: next.pie ?? false, majority: false },
      position: next.position,
      seats: TWO_HUMANS,
    };
    if (await tell('new', { game, seen: momentOf(view) })) setCourse({ before, index });
  };
  // However the page is left, the table must not stay in the lesson's position.
  useLayoutEffect(() => {
    if (view.state.start !== lesson?.position) return;
    return route.changes.subscribe(([page]) => {
      if (page !== 'learn')
        void tell('new', { game: { rules, seats, first }, seen: momentOf(view) });
    });
  });
  return course && lesson ? (
    <Step view={view} lesson={lesson} index={course.index} count={lessons.length} turnTo={turnTo} />
  ) : (
    <Overview view={view} start={() => turnTo(0)} />
  );
}

function Overview({ view, start }: { readonly view: LiveView; start(): void }): JSX.Element {
  const { rules, seats, ply, over } = view.state;
  const { control, hosted } = useStore(abilities) ?? {};
  const mayTeach = control && hosted && Object.values(seats).every(({ kind }) => kind !== 'remote');
  return (
    <div class="beside">
      <LiveTable view={view} compact />
      <section class="card">
        <h2>How to play</h2>
        {mayTeach && (
          <button type="button" class="primary" onClick={start}>
            Take the five-minute lesson
          </button>
        )}
        {mayTeach && ply > 0 && !over && (
          <p class="faint">It uses the board. Your game is kept under Games.</p>
        )}
        <Problem>{useStore(trouble)}</Problem>
        <h3>These rules: {english(rulesTitle(rules))}</h3>
        {Object.values(describeRules(rules)).map(
          (rule) => rule && <p key={rule.code}>{english(rule)}</p>,
        )}
      </section>
    </div>
  );
}

interface StepProps {
  readonly view: LiveView;
  readonly lesson: Lesson;
  readonly index: number;
  readonly count: number;
  turnTo(index: number): void;
}

function Step({ view, lesson, index, count, turnTo }: StepProps): JSX.Element {
  const { state, interaction, prompt } = view;
  const played =
    state.start === lesson.position ? state.moves.split(' ').filter(Boolean) : undefined;
  const astray =
    !played ||
    lesson.tasks.some(([action], at) => at < played.length && String(action) !== played[at]);
  const [action, task] = (played && lesson.tasks[played.length]) ?? [];
  const done = !astray && action === undefined;
  const words = astray
    ? 'Not that one, but no harm done. Set it up again.'
    : (task ?? lesson.praise);
  useEffect(() => say(played?.length === 0 ? `${lesson.rule} ${words}` : words), [words]);

  const marks = new Map<number, Mark>(
    !astray && typeof action === 'number'
      ? [[hollowOf('south', action), { kind: 'attention' }]]
      : [],
  );
  const onward = {
    label: index + 1 < count ? 'Next' : 'Play a game',
    key: 'n',
    primary: done,
    use: () => turnTo(index + 1),
  };
  const again = { label: 'Set it up again', key: 'r', primary: astray, use: () => turnTo(index) };
  const skip =
    index + 1 < count ? [{ label: 'Skip to a game', key: 'g', use: () => turnTo(count) }] : [];
  return (
    <div class="beside">
      <LiveTable view={view} compact marks={marks} />
      <section class="card">
        <p class="faint">
          Lesson {index + 1} of {count}
        </p>
        <h2>{lesson.title}</h2>
        <p>{lesson.rule}</p>
        <div role="status">
          <p class="prompt">{words}</p>
          {interaction.activity.type === 'chore' && <p>{english(prompt)}</p>}
        </div>
        <Problem>
          {useStore(trouble) || (interaction.refusal && english(interaction.refusal.reason))}
        </Problem>
        <Tools tools={[...urgentTools(view), again, onward, ...skip]} />
      </section>
    </div>
  );
}
