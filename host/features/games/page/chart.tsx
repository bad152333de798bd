import type { JSX } from 'preact';
import { richText, say, t } from '../../../app/language.ts';
import { paragraph, phrase } from '../../../base/phrase.ts';
import type { Review, ReviewedPly } from '../../../table/coach.ts';
import { playerName } from '../../../table/player-name.ts';
import type { Seats } from '../../../table/table.ts';

interface ReviewChartProps {
  readonly review: Review;
  readonly seats: Seats;
  readonly ply: number;
  /** The game ended with that ply. */
  readonly over: boolean;
  onPick(ply: number): void;
}

/** A smaller slip is not worth a mark. */
const MISTAKE = 3;

export function isMarkedMistake({ turnedAt }: Review, { ply, cost }: ReviewedPly): boolean {
  return cost >= MISTAKE || ply === turnedAt;
}

/** Who should win by how much, after each move: up for the player who began as South. */
export function ReviewChart({ review, seats, ply, over, onPick }: ReviewChartProps): JSX.Element {
  const { plies, turnedAt, exact } = review;
  const [first] = plies;
  const opening = first ? first.value + (first.side === 'south' ? first.cost : -first.cost) : 0;
  const values = [opening, ...plies.map(({ value }) => value)];
  const reach = 1.15 * Math.max(4, ...values.map(Math.abs));
  const x = (at: number): number => (100 * at) / Math.max(1, plies.length);
  const y = (at: number): number => 50 - (50 * (values[at] ?? 0)) / reach;
  const line = values.map((_, at) => `${x(at)},${y(at)}`).join(' ');
  const now = values[ply] ?? 0;
  const sure = plies[Math.max(0, ply - 1)]?.exact;
  const lead = {
    name: <bdi>{say(playerName(seats[now > 0 ? 'south' : 'north'].name))}</bdi>,
    margin: Math.abs(now),
  };
  const outlook =
    now === 0
      ? t(sure ? 'chart-draw' : 'chart-draw-about')
      : richText(sure ? 'chart-win' : 'chart-win-about', lead);
  const result = now === 0 ? t('chart-drawn') : richText('chart-won', lead);
  const legend = paragraph(
    turnedAt ? phrase('chart-dots-and-turn', { ply: turnedAt }) : phrase('chart-dots'),
    !exact && phrase('chart-estimates'),
  );
  return (
    <figure class="chart">
      <div class="plot">
        {(['south', 'north'] as const).map((side) => (
          <svg
            key={side}
            class={side}
            viewBox={`0 ${side === 'south' ? 0 : 50} 100 50`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <polygon points={`0,50 ${line} 100,50`} />
            <polyline points={line} />
          </svg>
        ))}
        <span class="cursor" style={{ left: `${x(ply)}%` }} />
        {plies
          .filter((each) => isMarkedMistake(review, each))
          .map(({ ply: at, cost }) => (
            <button
              key={at}
              type="button"
              tabIndex={-1}
              class={at === turnedAt ? 'mistake turning' : 'mistake'}
              style={{ left: `${x(at)}%`, top: `${y(at)}%` }}
              aria-label={t('chart-mistake', { ply: at, cost })}
              onClick={() => onPick(at)}
            />
          ))}
      </div>
      <figcaption class="faint">
        {over ? result : outlook} {say(legend)}
      </figcaption>
    </figure>
  );
}
