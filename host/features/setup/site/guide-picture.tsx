import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { BoardView, type BoardViewProps, type HollowMark } from '../../../app/board/board-view.tsx';
import { PIT_HOLLOWS } from '../../../app/board/geometry.ts';
import { say, t } from '../../../app/language.ts';
import { go } from '../../../app/route.ts';
import { heldByPointer } from '../../../app/table/pin-handlers.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { lightOfInput } from '../../../board/board.ts';
import { HOLLOWS, type Hollow, sideName } from '../../../engine/index.ts';
import { type SurveyView, TRY_COLOR } from '../survey/view.ts';
import { guide, guideView, practiceBoard, practiceLights } from './guide-client.ts';

const NO_SEEDS = HOLLOWS.map(() => 0);
const PRESSING_KEYS = [' ', 'Enter'];
/** A survey's sign for a part that is broken. */
const FAULT_MARK = '✕';
/** A longer choice has no room on a pit. Its button names the pit. */
const MOST_LETTERS = 10;

/** A physical board's lights cannot be seen from here, but the one that the free try has lit is known. */
const triedLights = computed(() =>
  HOLLOWS.map((hollow) => (hollow === guideView.value?.survey?.tried ? TRY_COLOR : 0)),
);

interface BoardPictureProps {
  readonly survey?: Pick<SurveyView, 'learnt' | 'question'>;
  /** The seeds of a game, if one is being played. */
  readonly game?: Pick<BoardViewProps, 'seeds' | 'flights'>;
  readonly isRehearsal: boolean;
}

/** Shows what has been learnt and what to press. In a rehearsal it is the board itself, with its own lights. */
export function GuidePicture({ survey, game, isRehearsal }: BoardPictureProps): JSX.Element {
  const live = { lights: practiceLights, playable: PIT_HOLLOWS, handlers: pressable };
  return (
    <div class={game ? 'guide-board' : 'guide-board empty'}>
      <p>{say(sideName('north'))}</p>
      <BoardView
        seeds={NO_SEEDS}
        numbered
        marks={survey && marksOf(survey)}
        {...game}
        {...(isRehearsal ? live : { lights: triedLights })}
      />
      <p>{say(sideName('south'))}</p>
    </div>
  );
}

/** A hollow shows its pin above its light's number, unless the question needs it. */
function marksOf({
  learnt,
  question,
}: Pick<SurveyView, 'learnt' | 'question'>): Map<Hollow, HollowMark> {
  const marks = new Map<Hollow, HollowMark>();
  for (const hollow of HOLLOWS) {
    const lines = learnt.flatMap(({ mark }) => (mark?.hollow === hollow ? [mark.text] : []));
    const text = lines.join('\n');
    if (text) marks.set(hollow, { kind: text.includes(FAULT_MARK) ? 'capture' : 'note', text });
  }
  if (!question) return marks;
  const { cue, choices } = question;
  const fits = choices.every(
    ({ pit, label }) => pit === undefined || say(label).length <= MOST_LETTERS,
  );
  for (const { pit, label } of choices)
    if (pit !== undefined)
      marks.set(lightOfInput(pit), { kind: 'path', text: fits ? say(label) : undefined });
  if (cue.kind === 'press')
    marks.set(lightOfInput(cue.pit), { kind: 'attention', text: t('guide-press-here') });
  return marks;
}

/** A pit is down for as long as a finger, a mouse button or a key is. */
const pressable: BoardViewProps['handlers'] = (hollow) => {
  const touch = (down: boolean): void => void guide?.touch(hollow, down);
  const onKey = (event: KeyboardEvent): void => {
    if (!PRESSING_KEYS.includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) touch(event.type === 'keydown');
  };
  return {
    ...heldByPointer(touch),
    onKeyDown: onKey,
    onKeyUp: onKey,
    onBlur: () => touch(false),
    // From a screen reader.
    onClick({ detail }) {
      if (detail === 0) for (const down of [true, false]) touch(down);
    },
  };
};

/** What can be done to the practice board, besides pressing it. */
export function PracticeTools(): JSX.Element {
  const { plugged, broken } = practiceBoard.value;
  return (
    <div class="guide-tools">
      <p class="faint">{t('rehearsal-how')}</p>
      <div class="guide-buttons">
        <Button
          label={t(plugged ? 'rehearsal-unplug' : 'rehearsal-plug')}
          onClick={() => guide?.setPlugged(!plugged)}
        />
        <Button
          label={t(broken ? 'rehearsal-mend' : 'rehearsal-break')}
          onClick={() => guide?.setBroken(!broken)}
        />
        <Button label={t('rehearsal-end')} onClick={() => go('board')} />
      </div>
    </div>
  );
}
