import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { paragraph, phrase } from '../../base/phrase.ts';
import { hollowOf } from '../../engine/index.ts';
import { TWO_HUMANS } from '../../table/opening.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { describeRules, rulesTitle } from '../../words/rules.ts';
import type { HollowMark } from '../board/board-view.tsx';
import { say, t } from '../language.ts';
import { useHost } from '../link/context.ts';
import type { LiveView } from '../link/host-link.ts';
import { momentOf } from '../link/host-link.ts';
import { useObservable } from '../observable.ts';
import { LiveBoard } from '../play/live-board.tsx';
import { Tools, urgentTools } from '../play/tools.tsx';
import { useRefusal } from '../play/use-refusal.ts';
import { go, route } from '../route.ts';
import { speak } from '../speech.ts';
import { Problem } from '../ui/fields.tsx';
import { type Lesson, lessonsFor } from './lessons.ts';

/** `before` is the game that the lesson interrupted: its rules are taught, and its players come back. */
interface Course {
  readonly before: Snapshot;
  readonly index: number;
}

export function LearnPage({ view }: { readonly view: LiveView }): JSX.Element {
  const host = useHost();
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
    if (await host.tell('new', { game, seen: momentOf(view) })) setCourse({ before, index });
  };
  // However the page is left, the table must not stay in the lesson's position.
  useLayoutEffect(() => {
    if (view.state.start !== lesson?.position) return;
    return route.changes.subscribe(([page]) => {
      if (page !== 'learn')
        void host.tell('new', { game: { rules, seats, first }, seen: momentOf(view) });
    });
  });
  return course && lesson ? (
    <Step view={view} lesson={lesson} index={course.index} count={lessons.length} turnTo={turnTo} />
  ) : (
    <Overview view={view} start={() => turnTo(0)} />
  );
}

function Overview({ view, start }: { readonly view: LiveView; start(): void }): JSX.Element {
  const host = useHost();
  const { rules, seats, ply, over } = view.state;
  const { control, hosted } = useObservable(host.abilities) ?? {};
  const mayTeach = control && hosted && Object.values(seats).every(({ kind }) => kind !== 'remote');
  return (
    <div class="beside">
      <LiveBoard view={view} compact />
      <section class="card">
        <h2>{t('how-to-play')}</h2>
        {mayTeach && (
          <button type="button" class="primary" onClick={start}>
            {t('take-lesson')}
          </button>
        )}
        {mayTeach && ply > 0 && !over && <p class="faint">{t('lesson-uses-board')}</p>}
        <Problem reason={useObservable(host.trouble)} />
        <h3>{t('these-rules', { rules: rulesTitle(rules) })}</h3>
        {Object.entries(describeRules(rules)).map(
          ([topic, rule]) => rule && <p key={topic}>{say(rule)}</p>,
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
  const host = useHost();
  const { state, interaction, prompt } = view;
  const played =
    state.start === lesson.position ? state.moves.split(' ').filter(Boolean) : undefined;
  const astray =
    !played ||
    lesson.tasks.some(([action], at) => at < played.length && String(action) !== played[at]);
  const [action, task] = (played && lesson.tasks[played.length]) ?? [];
  const done = !astray && action === undefined;
  const words = astray ? phrase('lesson-astray') : (task ?? lesson.praise);
  useEffect(
    () => speak(played?.length === 0 ? paragraph(lesson.rule, words) : words),
    [words.code],
  );

  const marks = new Map<number, HollowMark>(
    !astray && typeof action === 'number'
      ? [[hollowOf('south', action), { kind: 'attention' }]]
      : [],
  );
  const onward = {
    label: index + 1 < count ? t('lesson-next') : t('lesson-finish'),
    key: 'n',
    primary: done,
    use: () => turnTo(index + 1),
  };
  const again = { label: t('lesson-again'), key: 'r', primary: astray, use: () => turnTo(index) };
  const skip =
    index + 1 < count ? [{ label: t('lesson-skip'), key: 'g', use: () => turnTo(count) }] : [];
  return (
    <div class="beside">
      <LiveBoard view={view} compact marks={marks} />
      <section class="card">
        <p class="faint">{t('lesson-of-lessons', { lesson: index + 1, lessons: count })}</p>
        <h2>{say(lesson.title)}</h2>
        <p>{say(lesson.rule)}</p>
        <div role="status">
          <p class="prompt">{say(words)}</p>
          {interaction.activity.type === 'chore' && <p>{say(prompt)}</p>}
        </div>
        <Problem reason={useRefusal(view)} />
        <Tools tools={[...urgentTools(host, view), again, onward, ...skip]} />
      </section>
    </div>
  );
}
