import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { HollowMark } from '../../../app/board/board-view.tsx';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { momentOf } from '../../../app/link/host-link.ts';
import { type LiveBorrowedTable, useBorrowedTable } from '../../../app/link/use-borrowed-table.ts';
import { go } from '../../../app/route.ts';
import { playCue } from '../../../app/sound/speaker.ts';
import { speak } from '../../../app/speech.ts';
import { LiveBoard } from '../../../app/table/live-board.tsx';
import { RulesText } from '../../../app/table/rules-text.tsx';
import { TaskLayout, withoutTurn } from '../../../app/table/task-layout.tsx';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { reasonOf } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import type { Task } from '../../../controls/scene.ts';
import { type Hollow, hollowOf, PITS, storeOf } from '../../../engine/index.ts';
import { allows } from '../../../table/table.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';
import type { PuzzleProgress } from '../trail.ts';
import { storeAtGoal } from '../wording.ts';
import { StarRow } from './star-row.tsx';

interface SolvingProps {
  /** Of one of the pack's, or `GAME/PLY` for a mistake in a saved game. */
  readonly id: string;
  readonly players: string[];
}

/** Opens the puzzle that the address names. After that the address follows the board, which can go on to the next. */
export function Solving({ id, players }: SolvingProps): JSX.Element {
  const table = useBorrowedTable('puzzles.table');
  const shown = table?.progress.id;
  const [problem, setProblem] = useState<Phrase>();
  const opened = useRef<string>(undefined);
  const online = host.online.value;
  const open = (): void => {
    const [game = '', ply] = id.split('/');
    setProblem(undefined);
    (ply
      ? host.ask('puzzles.openMistake', { game, ply: Number(ply), players })
      : host.ask('puzzles.open', { id, players })
    ).catch((error) => setProblem(reasonOf(error)));
  };
  useEffect(() => {
    if (online) open();
  }, [id, `${players}`, online]);
  useEffect(() => {
    if (shown === id) opened.current = id;
    else if (opened.current !== id) return;
    else if (shown) location.replace(`#/puzzles/${shown}`);
    else setProblem(phrase('puzzle-stopped'));
  }, [shown, id]);

  const task = table?.view.interaction.task;
  if (table && task && !problem) return <AtPuzzle {...table} task={task} />;
  return (
    <div class="puzzle-path">
      <a href="#/puzzles">{t('all-puzzles')}</a>
      <Problem reason={problem} />
      {problem && opened.current === id && (
        <div class="actions">
          <Button label={t('puzzle-restart')} primary onClick={open} />
        </div>
      )}
    </div>
  );
}

function AtPuzzle({
  view,
  progress,
  lights,
  task,
}: LiveBorrowedTable<'puzzles.table'> & { readonly task: Task }): JSX.Element {
  const { id, stage, stars, hasTip, puzzle, next } = progress;
  const { state, prompt, turn } = view;
  const [showsRules, showRules] = useState(false);
  const isDone = task.solved && !turn.underWay;
  useEffect(() => {
    if (stage !== 'judging') speak(paragraph(state.revision === 0 && task.goal, prompt));
  }, [id, JSON.stringify(prompt)]);
  useEffect(() => {
    // The end of a game has its own cue.
    if (isDone && !state.over) playCue({ type: 'win' });
  }, [isDone]);

  const seen = momentOf(view);
  const [game = ''] = id.split('/');
  const goOn = (): void => (puzzle || next ? go('puzzles', next ?? '') : go('games', game));
  const tools = [
    { label: t('puzzle-rules'), key: 'l', use: () => showRules(true) },
    {
      label: t(hasTip ? 'puzzle-show-pit' : 'tool-hint'),
      key: 'h',
      enabled: stage === 'asking' && allows(state, 'hints'),
      saysWhyNot: stage === 'asking',
      use: () => host.tell('play.hint', { seen }),
    },
    {
      label: t('puzzle-restart'),
      key: 'r',
      enabled: state.ply > 0,
      use: () => host.tell('puzzles.restart', {}),
    },
    {
      label: t(puzzle || next ? 'puzzle-next' : 'back-to-review'),
      key: 'n',
      primary: isDone,
      use: goOn,
    },
  ];
  const { verdict } = task;
  const marks = goalMarks(puzzle);
  if (verdict && !verdict.right) marks.set(verdict.hollow, { kind: 'capture', text: '✕' });
  // The words speak of pits by their numbers.
  const named = PITS.map((pit) => hollowOf('south', pit));
  return (
    <>
      <TaskLayout
        view={view}
        board={<LiveBoard view={isDone ? withoutTurn(view) : view} {...{ marks, named, lights }} />}
        caption={
          puzzle && t('puzzle-level', { rules: ruleSetName(state.rules.name), level: puzzle.level })
        }
        title={
          <a href={puzzle ? `#/puzzles/${puzzle.theme}` : `#/games/${game}`}>{say(task.title)}</a>
        }
        tools={tools}
        toolsKey={id}
      >
        {isDone ? <StarRow stars={stars} /> : <p class="prompt">{say(task.goal)}</p>}
        <p role="status" class={isDone ? 'prompt solved' : undefined}>
          {say(prompt)}
        </p>
      </TaskLayout>
      {showsRules && (
        <Sheet title={t('how-to-play')} onClose={() => showRules(false)}>
          <RulesText rules={state.rules} />
        </Sheet>
      )}
    </>
  );
}

function goalMarks(puzzle: PuzzleProgress['puzzle']): Map<Hollow, HollowMark> {
  const marks = new Map<Hollow, HollowMark>();
  if (!puzzle || puzzle.goal.type === 'win') return marks;
  const { side, seeds } = storeAtGoal(puzzle.position, puzzle.goal);
  return marks.set(storeOf(side), {
    kind: 'note',
    text: t(`puzzle-mark-${puzzle.goal.type}`, { seeds }),
  });
}
