import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  formatPosition,
  type Game,
  hollowOf,
  newGame,
  parseActions,
  parsePosition,
  play,
} from '../../engine/index.ts';
import { namerOf } from '../../table/table.ts';
import type { ReviewedPly, SavedGame, TableView } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { describePly } from '../../words/narration.ts';
import { Board, type Mark } from '../board/board.tsx';
import { abilities, ask, momentOf, tell, trouble } from '../host.ts';
import { go } from '../route.ts';
import { useStore } from '../store.ts';
import { Problem, Slider } from '../ui/fields.tsx';
import { download } from '../ui/files.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { Chart } from './chart.tsx';

export function ReviewPage({
  id,
  view,
}: {
  readonly id: string;
  readonly view: TableView;
}): JSX.Element {
  const { value, problem } = useAnswer(() => ask('game', { game: id }), id);
  return value ? <Reviewing saved={value} view={view} /> : <Problem>{problem}</Problem>;
}

/** The game at its start, and after each ply. */
function historyOf({ state: { rules, start, moves } }: SavedGame): Game[] {
  let game = newGame(rules, parsePosition(start));
  return [game, ...parseActions(moves).map((action) => (game = play(game, action)))];
}

function Reviewing({
  saved,
  view,
}: {
  readonly saved: SavedGame & { record: string };
  readonly view: TableView;
}): JSX.Element {
  const { id, startSeats, record } = saved;
  const history = useMemo(() => historyOf(saved), [saved]);
  const [ply, setPly] = useState(history.length - 1);
  const [share, setShare] = useState(0);
  const { value: review, problem } = useAnswer(() => ask('review', { game: id }, setShare), id);

  const game = history[ply] as Game;
  const last = game.plies.at(-1);
  const marks = new Map<number, Mark>(
    last?.type === 'move' ? [[hollowOf(last.side, last.pit), { kind: 'end', text: 'played' }]] : [],
  );
  const playOn = async (): Promise<void> => {
    // The pie rule belongs to a game's first turn, which is behind us unless we are at the start.
    const rules = { ...game.rules, pie: game.rules.pie && ply === 0 };
    if (
      await tell('new', {
        game: { rules, position: formatPosition(game.position) },
        seen: momentOf(view),
      })
    )
      go();
  };
  return (
    <div class="review">
      <Board
        seeds={game.position.seeds}
        lie={{ longways: false, nearest: 'south' }}
        marks={marks}
      />
      <section class="card">
        <div class="card-head">
          <h2>
            <bdi>{startSeats.south.name}</bdi> and <bdi>{startSeats.north.name}</bdi>
          </h2>
          <div class="actions">
            {abilities.value?.hosted && (
              <button
                type="button"
                class="primary"
                disabled={!game.position.toMove}
                onClick={playOn}
              >
                Play on from here
              </button>
            )}
            <button type="button" onClick={() => download(`sowlight-${id}.txt`, record)}>
              Export
            </button>
          </div>
        </div>
        {review ? (
          <Chart review={review} seats={startSeats} ply={ply} onPick={setPly} />
        ) : (
          <progress value={share} aria-label="Reviewing the game" />
        )}
        <Slider
          label="Move"
          value={ply}
          shown={`${ply} of ${history.length - 1}`}
          min={0}
          max={history.length - 1}
          onChange={setPly}
        />
        <p class="verdict" role="status">
          {last ? english(describePly(last, namerOf({ game, startSeats }))) : 'The start.'}{' '}
          <b>{verdict(review?.plies[ply - 1], review?.turnedAt === ply)}</b>
        </p>
        <Problem>{useStore(trouble) || problem}</Problem>
      </section>
    </div>
  );
}

function verdict(reviewed: ReviewedPly | undefined, turned: boolean): string {
  if (!reviewed) return '';
  const { cost, best, exact } = reviewed;
  if (cost === 0) return exact ? 'Nothing was better.' : 'It looks like the best move.';
  return `It cost ${exact ? '' : 'about '}${cost}: ${best === 'swap' ? 'swapping' : `pit ${best}`} was better.${turned ? ' The result turned here.' : ''}`;
}
