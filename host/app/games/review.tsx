import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { paragraph, phrase } from '../../base/phrase.ts';
import {
  formatPosition,
  type Game,
  hollowOf,
  newGame,
  parseActions,
  parsePosition,
  play,
} from '../../engine/index.ts';
import type { ReviewedPly } from '../../table/coach.ts';
import { namerOf } from '../../table/table.ts';
import type { SavedGame, TableView } from '../../web/messages.ts';
import { describePly } from '../../words/narration.ts';
import { BoardView, type HollowMark } from '../board/board-view.tsx';
import { say, t } from '../language.ts';
import { useHost } from '../link/context.ts';
import { momentOf } from '../link/host-link.ts';
import { useObservable } from '../observable.ts';
import { go } from '../route.ts';
import { Problem, Slider } from '../ui/fields.tsx';
import { download } from '../ui/files.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { ReviewChart } from './chart.tsx';
import { PlayerNames } from './player-names.tsx';

export function ReviewPage({
  id,
  view,
}: {
  readonly id: string;
  readonly view: TableView;
}): JSX.Element {
  const host = useHost();
  const { value, problem } = useAnswer(() => host.ask('game', { game: id }), id);
  return value ? <Reviewing saved={value} view={view} /> : <Problem reason={problem} />;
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
  const host = useHost();
  const { id, startSeats, record } = saved;
  const history = useMemo(() => historyOf(saved), [saved]);
  const [ply, setPly] = useState(history.length - 1);
  const [share, setShare] = useState(0);
  const { value: review, problem } = useAnswer(
    () => host.ask('review', { game: id }, setShare),
    id,
  );

  const game = history[ply] as Game;
  const last = game.plies.at(-1);
  const marks = new Map<number, HollowMark>(
    last?.type === 'move'
      ? [[hollowOf(last.side, last.pit), { kind: 'end', text: t('mark-played') }]]
      : [],
  );
  const playOn = async (): Promise<void> => {
    // The pie rule belongs to a game's first turn, which is behind us unless we are at the start.
    const rules = { ...game.rules, pie: game.rules.pie && ply === 0 };
    if (
      await host.tell('new', {
        game: { rules, position: formatPosition(game.position) },
        seen: momentOf(view),
      })
    )
      go();
  };
  return (
    <div class="review">
      <BoardView
        seeds={game.position.seeds}
        lie={{ longways: false, nearest: 'south' }}
        marks={marks}
        numbered
      />
      <section class="card">
        <div class="card-head">
          <h2>
            <PlayerNames seats={startSeats} />
          </h2>
          <div class="actions">
            {host.abilities.value?.hosted && (
              <button
                type="button"
                class="primary"
                disabled={!game.position.toMove}
                onClick={playOn}
              >
                {t('play-on')}
              </button>
            )}
            <button type="button" onClick={() => download(`sowlight-${id}.txt`, record)}>
              {t('export-game')}
            </button>
          </div>
        </div>
        {review ? (
          <ReviewChart review={review} seats={startSeats} ply={ply} onPick={setPly} />
        ) : (
          <progress value={share} aria-label={t('reviewing')} />
        )}
        <Slider
          label={t('field-move')}
          value={ply}
          shown={t('move-of-moves', { ply, plies: history.length - 1 })}
          min={0}
          max={history.length - 1}
          onChange={setPly}
        />
        <p class="verdict" role="status">
          {last ? say(describePly(last, namerOf({ game, startSeats }))) : t('review-start')}{' '}
          <b>{verdict(review?.plies[ply - 1], review?.turnedAt === ply)}</b>
        </p>
        <Problem reason={useObservable(host.trouble) ?? problem} />
      </section>
    </div>
  );
}

function verdict(reviewed: ReviewedPly | undefined, turned: boolean): string {
  if (!reviewed) return '';
  const { cost, best, exact } = reviewed;
  if (cost === 0) return t(exact ? 'verdict-best' : 'verdict-seems-best');
  const slip = phrase(exact ? 'verdict-cost' : 'verdict-cost-about', { cost, best });
  return say(paragraph(slip, turned && phrase('verdict-turned')));
}
