import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import { phrase } from '../../base/phrase.ts';
import {
  formatPosition,
  HOLLOWS,
  type Hollow,
  type Layout,
  MAX_POSITION_LENGTH,
  type Position,
  parsePosition,
  type Rules,
  rowOf,
  SIDES,
  seedsIn,
  sideName,
  startPosition,
  total,
} from '../../engine/index.ts';
import { BoardView } from '../board/board-view.tsx';
import { t } from '../language.ts';
import { Problem, RadioGroup, TextField } from '../ui/fields.tsx';

interface PositionEditorProps {
  readonly rules: Rules;
  onPlay(position: string): Promise<void>;
  onLayout(layout: Layout): void;
}

const TAPS = { add: 1, take: -1, empty: -Infinity };
const MOST_IN_A_HOLLOW = 70;

export function PositionEditor({ rules, onPlay, onLayout }: PositionEditorProps): JSX.Element {
  const [position, setPosition] = useState(() => startPosition(rules));
  /** What is being typed, which may not be a position yet. */
  const [typed, setTyped] = useState<string>();
  const [tap, setTap] = useState<keyof typeof TAPS>('add');
  const [problem, setProblem] = useState<Phrase>();
  const text = typed ?? formatPosition(position);
  const { seeds } = position;

  const set = (next: Position, written?: string): void => {
    setPosition(next);
    setTyped(written);
    setProblem(undefined);
  };
  const edit = (hollow: Hollow): void => {
    const count = Math.min(MOST_IN_A_HOLLOW, Math.max(0, seedsIn(seeds, hollow) + TAPS[tap]));
    set({ ...position, seeds: seeds.with(hollow, count) });
  };
  const type = (written: string): void => {
    try {
      set(parsePosition(written), written);
    } catch (error) {
      setTyped(written);
      setProblem(reasonOf(error));
    }
  };
  const adoptLayout = (): void => {
    if (SIDES.some((side) => total(rowOf(seeds, side)) === 0)) setProblem(phrase('row-needs-seed'));
    else onLayout({ south: rowOf(seeds, 'south'), north: rowOf(seeds, 'north') });
  };
  return (
    <section class="card">
      <h2>{t('set-up-position')}</h2>
      <div class="thumbnail">
        <BoardView
          seeds={seeds}
          lie={{ longways: false, nearest: 'south' }}
          playable={HOLLOWS}
          editable
          handlers={(hollow) => ({ onClick: () => edit(hollow) })}
        />
      </div>
      <RadioGroup<keyof typeof TAPS>
        label={t('field-tap')}
        value={tap}
        options={[
          ['add', phrase('choice-tap-add')],
          ['take', phrase('choice-tap-take')],
          ['empty', phrase('choice-tap-empty')],
        ]}
        onChange={setTap}
      />
      <RadioGroup
        label={t('field-to-move')}
        value={position.toMove ?? 'south'}
        options={SIDES.map((side) => [side, sideName(side)])}
        onChange={(toMove) => set({ seeds, toMove })}
      />
      <TextField
        label={t('field-position-text')}
        value={text}
        maxLength={MAX_POSITION_LENGTH}
        onChange={type}
      />
      <Problem reason={problem} />
      <div class="actions">
        <button
          type="button"
          class="primary"
          onClick={() => onPlay(text).catch((error) => setProblem(reasonOf(error)))}
        >
          {t('play-from-here')}
        </button>
        <button type="button" onClick={adoptLayout}>
          {t('adopt-layout')}
        </button>
      </div>
    </section>
  );
}
