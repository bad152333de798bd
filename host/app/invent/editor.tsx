import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
  startPosition,
  total,
} from '../../engine/index.ts';
import { explain } from '../../words/english.ts';
import { Board } from '../board/board.tsx';
import { Choice, Problem, TextField } from '../ui/fields.tsx';

interface EditorProps {
  readonly rules: Rules;
  onPlay(position: string): Promise<void>;
  onLayout(layout: Layout): void;
}

const TAPS = { add: 1, take: -1, empty: -Infinity };
const MOST_IN_A_HOLLOW = 70;

export function Editor({ rules, onPlay, onLayout }: EditorProps): JSX.Element {
  const [position, setPosition] = useState(() => startPosition(rules));
  /** What is being typed, which may not be a position yet. */
  const [typed, setTyped] = useState<string>();
  const [tap, setTap] = useState<keyof typeof TAPS>('add');
  const [problem, setProblem] = useState('');
  const text = typed ?? formatPosition(position);
  const { seeds } = position;

  const set = (next: Position, written?: string): void => {
    setPosition(next);
    setTyped(written);
    setProblem('');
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
      setProblem(explain(error));
    }
  };
  const adoptLayout = (): void => {
    if (SIDES.some((side) => total(rowOf(seeds, side)) === 0))
      setProblem('Each row needs a seed to start with.');
    else onLayout({ south: rowOf(seeds, 'south'), north: rowOf(seeds, 'north') });
  };
  return (
    <section class="card">
      <h2>Set up a position</h2>
      <div class="thumbnail">
        <Board
          seeds={seeds}
          lie={{ longways: false, nearest: 'south' }}
          playable={HOLLOWS}
          editable
          handlers={(hollow) => ({ onClick: () => edit(hollow) })}
        />
      </div>
      <Choice<keyof typeof TAPS>
        label="A tap on a hollow"
        value={tap}
        options={[
          ['add', 'Adds a seed'],
          ['take', 'Takes one'],
          ['empty', 'Empties it'],
        ]}
        onChange={setTap}
      />
      <Choice
        label="To move"
        value={position.toMove ?? 'south'}
        options={[
          ['south', 'South'],
          ['north', 'North'],
        ]}
        onChange={(toMove) => set({ seeds, toMove })}
      />
      <TextField label="As text" value={text} maxLength={MAX_POSITION_LENGTH} onChange={type} />
      <Problem>{problem}</Problem>
      <div class="actions">
        <button
          type="button"
          class="primary"
          onClick={() => onPlay(text).catch((error) => setProblem(explain(error)))}
        >
          Play from here
        </button>
        <button type="button" onClick={adoptLayout}>
          Start these rules with these pits
        </button>
      </div>
    </section>
  );
}
