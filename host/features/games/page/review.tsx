import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BoardView, type HollowMark } from '../../../app/board/board-view.tsx';
import { useSowing } from '../../../app/board/use-sowing.ts';
import { say, sayWithNames, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { ShareButton } from '../../../app/share/share-button.tsx';
import { Avatar } from '../../../app/ui/avatar.tsx';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { Stepper } from '../../../app/ui/stepper.tsx';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import {
  actionOf,
  afterPlies,
  type Game,
  type Hollow,
  hollowOf,
  isSwapped,
  newGame,
  type Ply,
  playAll,
  type Side,
} from '../../../engine/index.ts';
import type { TableView } from '../../../rpc/table-view.ts';
import { isMistake, type ReviewedPly } from '../../../table/coach.ts';
import { playerName } from '../../../table/player-name.ts';
import { allows, isLevel, seatsOf } from '../../../table/table.ts';
import { describePly, shownNamerOf } from '../../../words/narration.ts';
import { MistakeLink } from '../../puzzles/page/index.ts';
import type { OpenedGame } from '../game-shelf.ts';
import { biggestMistakes, ReviewChart } from './chart.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { gameInPlayKey } from './game-in-play-key.ts';
import { lastVisit } from './place.ts';
import { outcomeOf, titleOf } from './tile-words.ts';
import { usePlayOn } from './use-play-on.ts';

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

/** A resignation or an agreed draw is left out, so that the game can be played on. */
function gameOf({ ruleSet, start, moves }: OpenedGame): Game {
  return playAll(newGame(ruleSet, start), moves);
}

interface ReviewingProps extends Omit<ReviewPageProps, 'id'> {
  readonly saved: OpenedGame;
}

/** Each step shows a position, and tells of the move that was played from it. The last tells the result. */
function Reviewing({ saved, view, notice }: ReviewingProps): JSX.Element {
  const { id, startSeats, winner } = saved;
  const end = useMemo(() => gameOf(saved), [saved]);
  const plies = end.plies.length;
  // A reader at the last step follows a game that goes on, and any other stays where they are.
  const [chosen, choose] = useState(winner ? 0 : Infinity);
  const reached = Math.min(chosen, plies);
  const { travel, sow } = useSowing();
  const goTo = (at: number, sown?: Ply): void => {
    choose(at < plies ? Math.max(0, at) : Infinity);
    sow(sown);
  };
  // The words stay with a move until its seeds have landed.
  const step = travel ? Math.max(0, reached - 1) : reached;

  const online = host.online.value;
  const [share, setShare] = useState(0);
  const asked = JSON.stringify([saved.start, saved.moves, allows(view.state, 'hints')]);
  const answer = useAnswer('games.review', { game: id }, { key: asked, progress: setShare });
  const review = answer.key === asked ? answer.value : undefined;
  const problem = answer.key === asked || !online ? answer.problem : undefined;
  const mistakes = review ? biggestMistakes(review) : [];
  const reviewed = review?.plies[step];
  const mistake = review && reviewed && isMistake(review, reviewed) ? reviewed : undefined;
  const nextMistake = mistakes.find(({ ply }) => ply > reached + 1) ?? mistakes[0];

  const ownMistakes = review?.plies.filter(
    (each) =>
      isMistake(review, each) &&
      !isLevel(seatsOf({ game: afterPlies(end, each.ply - 1), startSeats })[each.side].kind),
  );

  const game = useMemo(() => afterPlies(end, step), [end, step]);
  const ply = end.plies[step];
  const marks = marksOf(ply, mistake);
  const { playOn, refusal } = usePlayOn(view);
  // Without take-backs, a game goes on only from where it was left.
  const asLeft = !winner && !allows(view.state, 'takeBacks');
  const better = allows(view.state, 'takeBacks') ? mistake?.best : undefined;
  const from = asLeft || (!winner && !ply) ? {} : { moves: game.plies.map(actionOf), better };
  const seat = (side: Side): JSX.Element => {
    const player = seatsOf({ game, startSeats })[side];
    return (
      <p class={`review-seat of-${side}${ply?.side === side ? ' moving' : ''}`}>
        <Avatar kind={player.kind} won={!ply && winner === side} />
        <bdi>{say(playerName(player.name))}</bdi>
      </p>
    );
  };
  const told = ply
    ? ply.type === 'swap'
      ? phrase('review-swap', { name: shownNamerOf({ game, startSeats })(ply.side) })
      : describePly(ply, shownNamerOf({ game, startSeats }))
    : finalScore(saved);
  return (
    <div class="review">
      <div class="review-head">
        <a href={lastVisit.address}>{t('all-games')}</a>
        <h2>
          <span class="unseen">{say(titleOf(saved))} </span>
          {sayWithNames(outcomeOf(saved))}
        </h2>
      </div>
      <div class="review-board">
        {seat('north')}
        <BoardView
          seeds={game.position.seeds}
          {...travel}
          marks={marks}
          numbered={[...marks.keys(), ...capturedBy(ply)]}
        />
        {seat('south')}
      </div>
      <section class="card">
        {plies > 0 && (
          <Stepper
            label={t(ply ? 'field-move' : 'review-end')}
            shown={ply ? t('move-of-moves', { ply: step + 1, plies }) : ''}
            at={reached}
            moves={plies}
            onChange={(at, forward) => goTo(at, forward ? end.plies[reached] : undefined)}
          />
        )}
        <p class={mistake ? 'verdict slip' : 'verdict'} role="status">
          {sayWithNames(told)}{' '}
          <b>
            {ply
              ? verdict(reviewed, mistake, review?.turnedAt === step + 1)
              : sayWithNames(outcomeOf(saved))}
          </b>
        </p>
        <Problem reason={refusal ?? problem} />
        {notice && <p class="review-notice">{say(notice)}</p>}
        <div class="actions one-row">
          {nextMistake && (
            <Button label={t('next-mistake')} onClick={() => goTo(nextMistake.ply - 1)} />
          )}
          <MistakeLink game={id} mistakes={[mistake, ...(ownMistakes ?? [])]} />
          {playOn && (
            <Button
              label={t(asLeft ? 'continue-game' : 'play-on')}
              disabled={!game.position.toMove || !online}
              onClick={() => playOn({ game: id, ...from })}
            />
          )}
        </div>
        {plies > 0 && review && (
          <ReviewChart
            review={review}
            players={saved.players}
            swapped={isSwapped(end)}
            step={step}
            over={!game.position.toMove}
            onPick={goTo}
          />
        )}
        {plies > 0 && !review && !problem && (
          <label class="reviewing faint">
            {t('reviewing')}
            <progress value={share} />
          </label>
        )}
        <div class="actions">
          <ExportButtons saved={saved} />
          <ShareButton label={t('share')} what={() => game} />
        </div>
      </section>
    </div>
  );
}

function marksOf(ply: Ply | undefined, mistake: ReviewedPly | undefined): Map<Hollow, HollowMark> {
  const marks = new Map<Hollow, HollowMark>();
  if (ply?.type === 'move')
    marks.set(hollowOf(ply.side, ply.pit), { kind: 'end', text: t('mark-played') });
  if (mistake && mistake.best !== 'swap')
    marks.set(hollowOf(mistake.side, mistake.best), { kind: 'attention', text: t('mark-better') });
  return marks;
}

function capturedBy(ply: Ply | undefined): readonly Hollow[] {
  const steps = ply?.type === 'move' ? ply.steps : [];
  return steps.flatMap((step) => (step.type === 'capture' ? step.takes : []));
}

function finalScore({ players: { south, north } }: OpenedGame): Phrase {
  return phrase('review-score', {
    south: playerName(south.name),
    north: playerName(north.name),
    own: south.seeds,
    other: north.seeds,
  });
}

function verdict(
  reviewed: ReviewedPly | undefined,
  mistake: ReviewedPly | undefined,
  turned: boolean,
): string {
  if (!reviewed) return '';
  const { cost, best, exact } = reviewed;
  if (cost === 0) return t(exact ? 'verdict-best' : 'verdict-seems-best');
  if (!mistake) return t('verdict-good', { best });
  const slip = phrase(exact ? 'verdict-cost' : 'verdict-cost-about', { cost, best });
  return say(paragraph(slip, turned && phrase('verdict-turned')));
}
