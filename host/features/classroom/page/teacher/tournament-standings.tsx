import type { JSX } from 'preact';
import { t } from '../../../../app/language.ts';
import type { Rank } from '../../tournament/ranking.ts';
import type { ShownTournament } from '../../tournament/view.ts';

/** More than this are parted into two tables, which a projector shows side by side. */
const MOST_IN_ONE_TABLE = 15;

/** Points come in halves, and a round robin's tie-break in quarters. */
export function formatPoints(points: number): string {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4];
  return `${Math.floor(points) || ''}${fraction}` || '0';
}

export function StandingsCard({
  tournament,
}: {
  readonly tournament: ShownTournament;
}): JSX.Element {
  const { system, ranking, finished } = tournament;
  const half = Math.ceil(ranking.length / 2);
  const parts =
    ranking.length > MOST_IN_ONE_TABLE ? [ranking.slice(0, half), ranking.slice(half)] : [ranking];
  return (
    <section class="card">
      <h2>{t(finished ? 'standings-final' : 'standings')}</h2>
      <div class="tournament-standings">
        {parts.map((ranks, index) => (
          <RankTable key={index} ranks={ranks} />
        ))}
      </div>
      <small>
        {t(`scoring-${system}`)} {t(`tie-break-${system}`)}
      </small>
    </section>
  );
}

function RankTable({ ranks }: { readonly ranks: readonly Rank[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t('column-place')}</span>
          </th>
          {(['name', 'points', 'tie-break'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`column-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranks.map(({ place, name, points, tieBreak }) => (
          <tr key={name}>
            <td class="faint">{place}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{formatPoints(points)}</b>
            </td>
            <td>{formatPoints(tieBreak)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
