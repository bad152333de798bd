import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BoardView, type HollowMark } from '../../../app/board/board-view.tsx';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { momentOf } from '../../../app/link/host-link.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { go } from '../../../app/route.ts';
import { ShareButton } from '../../../app/share/share-button.tsx';
import { Button, Problem, Slider } from '../../../app/ui/fields.tsx';
import { download } from '../../../app/ui/files.tsx';
import { useShortcuts } from '../../../app/ui/shortcuts.ts';
import { reasonOf } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import {
  actionOf,
  type Game,
  hollowOf,
  newGame,
  parseActions,
  parsePosition,
  play,
  undo,
} from '../../../engine/index.ts';
import type { TableView } from '../../../rpc/table-view.ts';
import type { ReviewedPly } from '../../../table/coach.ts';
import { allows, seatsOf } from '../../../table/table.ts';
import { describePly, shownNamerOf } from '../../../words/narration.ts';
import { describeDistantSwap } from '../../../words/remote-player.ts';
import type { OpenedGame, SavedGame } from '../game-shelf.ts';
import { isMarkedMistake, ReviewChart } from './chart.tsx';
import { gameInPlayKey } from './game-in-play-key.ts';
import { lastVisit } from './place.ts';
import { PlayerNames } from './player-names.tsx';

interface ReviewPageProps {
  readonly id: string;
  readonly view: TableView;
  /** What became of the file, if it has just been imported. */
  readonly notice: Phrase | undefined;
}

export function ReviewPage({ id, view, notice }: ReviewPageProps): JSX.Element {
  const key = gameInPlayKey(view, id);
  const { value, problem } = useAnswer('games.open', { game: id }, { key });
  if (value) return <Reviewing saved={value} view={view} notice={notice ?? value.loss} />;
  return (
    <div class="shelf">
      <Problem reason={problem} />
      <a href={lastVisit.address}>{t('all-games')}</a>
    </div>
  );
}

/** The game at its start, and after each ply. */
function historyOf({ state: { rules, start, moves } }: SavedGame): Game[] {
  let game = newGame(rules, parsePosition(start));
  return [game, ...parseActions(moves).map((action) => (game = play(game, action)))];
}

interface ReviewingProps extends Omit<ReviewPageProps, 'id'> {
  readonly saved: OpenedGame;
}

function Reviewing({ saved, view, notice }: ReviewingProps): JSX.Element {
  const { id, startSeats, ogn } = saved;
  const history = useMemo(() => historyOf(saved), [saved]);
  const plies = history.length - 1;
  // A reader at the last move follows a game that goes on, and any other stays where they are.
  const [chosen, choose] = useState(Infinity);
  const ply = Math.min(chosen, plies);
  const placeOf = (at: number): number => (at < plies ? Math.max(0, at) : Infinity);
  const setPly = (at: number): void => choose(placeOf(at));
  const step = (by: number): void => choose((at) => placeOf(Math.min(at, plies) + by));
  useShortcuts((key) => (key === 'arrowleft' ? step(-1) : key === 'arrowright' && step(1)));
  const online = host.online.value;
  const [asking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<Phrase>();
  useEffect(() => setRefusal(undefined), [ply, online]);
  const [share, setShare] = useState(0);
  const asked = [saved.state.start, saved.state.moves, allows(view.state, 'hints')].join();
  const answer = useAnswer('games.review', { game: id }, { key: asked, progress: setShare });
  const review = answer.key === asked ? answer.value : undefined;
  const problem = answer.key === asked || !online ? answer.problem : undefined;
  /** Another host on the same folder may have played on, and no page is told of that. */
  const latest = (): Promise<OpenedGame> => host.ask('games.open', { game: id }).catch(() => saved);

  const game = history[ply] as Game;
  const last = game.plies.at(-1);
  const marks = new Map<number, HollowMark>(
    last?.type === 'move'
      ? [[hollowOf(last.side, last.pit), { kind: 'end', text: t('mark-played') }]]
      : [],
  );
  const reviewed = review?.plies[ply - 1];
  const mistake = review && reviewed && isMarkedMistake(review, reviewed) ? reviewed : undefined;
  const end = history[plies] as Game;
  // Without take-backs, a game goes on only from where it was left.
  const asLeft = !allows(view.state, 'takeBacks') && end.position.toMove !== null;
  const retried = allows(view.state, 'takeBacks') ? mistake : undefined;
  const from = asLeft ? end : retried ? undo(game) : game;
  const hosted = host.abilities.value?.hosted;
  const playOn = async (): Promise<void> => {
    setAsking(true);
    try {
      const moves = from.plies.map(actionOf);
      await host.ask('games.playOn', {
        game: id,
        moves,
        better: retried?.best,
        seen: momentOf(view),
      });
      go();
    } catch (error) {
      setRefusal(reasonOf(error));
      setAsking(false);
    }
  };
  return (
    <div class="review">
      <BoardView seeds={game.position.seeds} marks={marks} numbered />
      <section class="card">
        <div class="review-head">
          <h2>
            <PlayerNames seats={startSeats} />
          </h2>
          <a href={lastVisit.address}>{t('all-games')}</a>
        </div>
        <Problem reason={refusal ?? problem ?? notice} />
        <div class="stepper">
          <Button
            label="‹"
            aria-label={t('previous-move')}
            aria-disabled={ply === 0}
            onClick={() => step(-1)}
          />
          <Slider
            label={t('field-move')}
            value={ply}
            shown={t('move-of-moves', { ply, plies })}
            min={0}
            max={plies}
            onChange={setPly}
          />
          <Button
            label="›"
            aria-label={t('next-move')}
            aria-disabled={ply === plies}
            onClick={() => step(1)}
          />
        </div>
        <div class="actions">
          {hosted && (
            <Button
              label={t(asLeft ? 'continue-game' : 'play-on')}
              primary
              disabled={!from.position.toMove || asking || !online}
              onClick={playOn}
            />
          )}
          <Button
            label={t('export-game')}
            onClick={async () => download(`sowlight-${id}.txt`, (await latest()).record)}
          />
          {ogn && (
            <Button
              label={t('export-ogn')}
              onClick={async () => downloadOgn(id, (await latest()).ogn ?? ogn)}
            />
          )}
          <ShareButton label={t('share')} what={() => game} />
        </div>
        <p class="verdict" role="status">
          {last
            ? say(
                (last.type === 'swap' && describeDistantSwap(seatsOf({ game, startSeats }))) ||
                  describePly(last, shownNamerOf({ game, startSeats })),
              )
            : t('review-start')}{' '}
          <b>{verdict(reviewed, review?.turnedAt === ply)}</b>{' '}
          {hosted && retried && t('play-on-before')}
        </p>
        {review ? (
          <ReviewChart
            review={review}
            seats={startSeats}
            ply={ply}
            over={!game.position.toMove}
            onPick={setPly}
          />
        ) : (
          <progress value={share} aria-label={t('reviewing')} />
        )}
      </section>
    </div>
  );
}

/** As plain text, a phone's browser may add .txt to the name. */
function downloadOgn(id: string, text: string): void {
  download(`sowlight-${id}.ogn`, new Blob([text], { type: 'application/octet-stream' }));
}

function verdict(reviewed: ReviewedPly | undefined, turned: boolean): string {
  if (!reviewed) return '';
  const { cost, best, exact } = reviewed;
  if (cost === 0) return t(exact ? 'verdict-best' : 'verdict-seems-best');
  const slip = phrase(exact ? 'verdict-cost' : 'verdict-cost-about', { cost, best });
  return say(paragraph(slip, turned && phrase('verdict-turned')));
}
