import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { HollowMark } from '../../../app/board/board-view.tsx';
import { say, t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import type { LiveView } from '../../../app/link/host-link.ts';
import { type LiveBorrowedTable, useBorrowedTable } from '../../../app/link/use-borrowed-table.ts';
import { go } from '../../../app/route.ts';
import { speak } from '../../../app/speech.ts';
import { arrangementOf } from '../../../app/table/arrangement.ts';
import { LiveBoard } from '../../../app/table/live-board.tsx';
import { problemToShow } from '../../../app/table/problem.ts';
import { RulesText } from '../../../app/table/rules-text.tsx';
import { TaskLayout, withoutTurn } from '../../../app/table/task-layout.tsx';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { paragraph } from '../../../base/phrase.ts';
import { type Hollow, storeOf } from '../../../engine/index.ts';
import './learn.css';

export function LearnPage({ view }: { readonly view: LiveView }): JSX.Element {
  const control = hasFeature('lesson');
  const lesson = useBorrowedTable('lesson.table');
  return lesson ? <LessonStep {...lesson} /> : <Overview view={view} control={control} />;
}

function Overview({
  view,
  control,
}: {
  readonly view: LiveView;
  readonly control: boolean;
}): JSX.Element {
  const { rules, ply, over } = view.state;
  // Above the rules, an upright phone's board would have to lie another way than the game's.
  const hasRoom =
    arrangementOf(view, true).orientation.longways === arrangementOf(view).orientation.longways;
  return (
    <div class={hasRoom ? 'beside' : 'rules-alone'}>
      {/* The news is not told here, so it names no pits. */}
      {hasRoom && <LiveBoard view={{ ...view, earlier: null, news: null }} compact />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="card" tabIndex={0}>
        <h2>{t('how-to-play')}</h2>
        {control && (
          <Button
            label={t('take-lesson')}
            primary
            onClick={() => host.tell('lesson.open', { index: 0 })}
          />
        )}
        {control && ply > 0 && !over && <p class="faint">{t('lesson-uses-board')}</p>}
        <Problem reason={problemToShow(view)} />
        <RulesText rules={rules} />
      </section>
    </div>
  );
}

function LessonStep({ view, progress, lights }: LiveBorrowedTable<'lesson.table'>): JSX.Element {
  const { index, count, title, rule, stage, words, hollow } = progress;
  const fresh = stage === 'asking' && view.state.ply === 0;
  useEffect(() => {
    if (stage !== 'showing') speak(fresh ? paragraph(rule, words) : words);
  }, [words.code]);

  const last = index + 1 === count;
  const turnTo = (to: number) => () => host.tell('lesson.open', { index: to });
  const leave = (): void => {
    void host.tell('lesson.end', {});
    go();
  };
  const tools = [
    { label: t('lesson-again'), key: 'r', primary: stage === 'astray', use: turnTo(index) },
    {
      label: t(last ? 'lesson-finish' : 'lesson-next'),
      key: 'n',
      primary: stage === 'done',
      use: last ? leave : turnTo(index + 1),
    },
    ...(last ? [] : [{ label: t('lesson-skip'), key: 'g', use: leave }]),
  ];
  const marks = new Map<Hollow, HollowMark>(
    hollow === undefined ? [] : [[hollow, { kind: 'attention' }]],
  );
  // The first lesson shows what is what.
  const opening = index === 0;
  if (opening) marks.set(storeOf('south'), { kind: 'note', text: t('lesson-your-store') });
  return (
    <TaskLayout
      view={view}
      board={
        <LiveBoard
          view={stage === 'done' || stage === 'astray' ? withoutTurn(view) : view}
          named={hollow === undefined ? [] : [hollow]}
          arrows={opening}
          {...{ marks, lights }}
        />
      }
      caption={t('lesson-of-lessons', { lesson: index + 1, lessons: count })}
      title={say(title)}
      tools={tools}
      toolsKey={String(index)}
    >
      <p>{say(rule)}</p>
      <div role="status">
        <p class="prompt">{say(words)}</p>
        {view.interaction.activity.type === 'chore' && <p>{say(view.prompt)}</p>}
      </div>
    </TaskLayout>
  );
}
