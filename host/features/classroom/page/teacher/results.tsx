import type { JSX } from 'preact';
import { withDistinctTitles } from '../../../../app/distinct-titles.ts';
import { say, t } from '../../../../app/language.ts';
import { pageRegion } from '../../../../app/language-choice.ts';
import { hostOutage } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { Button, Problem } from '../../../../app/ui/fields.tsx';
import { download } from '../../../../app/ui/files.tsx';
import { playerName } from '../../../../table/player-name.ts';
import { ruleSetName } from '../../../../words/rule-set-name.ts';
import type { ListedResult } from '../../teacher/listed-result.ts';
import { standingsOf } from '../../teacher/standings.ts';
import { type Cell, formatCsv } from './csv.ts';
import './results.css';

export function ResultsPage(): JSX.Element {
  const book = useAnswer('teacher.summary', {}).value;
  const listed = useAnswer('teacher.results', {}).value;
  const results = withDistinctTitles(
    listed?.map((result) => ({ ...result, id: result.table, title: result.title ?? '' })) ?? [],
  );
  const none = results.length === 0;
  const exportAll = (): void => {
    const text = formatCsv([headings(), ...results.map(cellsOf)], navigator.language);
    download('sowlight-results.csv', new Blob([text], { type: 'text/csv' }));
  };
  return (
    <div class="results">
      <div class="actions">
        <a class="button" href="#/wall">
          {t('wall-back')}
        </a>
        <Button label={t('export-results')} primary disabled={none} onClick={exportAll} />
      </div>
      <Problem reason={hostOutage.value} />
      {book?.full && <p class="problem">{t('results-full')}</p>}
      {book && !book.saved && <p class="problem">{t('results-unsaved')}</p>}
      {book && none && <p>{t('no-results-yet')}</p>}
      {!none && (
        <div class="results-lists">
          <Standings results={results} />
          <FinishedGames results={results} />
        </div>
      )}
    </div>
  );
}

interface ResultsProps {
  readonly results: readonly ListedResult[];
}

function Standings({ results }: ResultsProps): JSX.Element {
  return (
    <section class="card">
      <h2>{t('wins-by-name')}</h2>
      <table>
        <thead>
          <tr>
            {(['name', 'wins', 'draws', 'games'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`column-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standingsOf(results).map(({ name, title, wins, draws, games }, place) => (
            <tr key={place}>
              <th scope="row">
                <bdi>
                  {title === undefined
                    ? name
                    : t('name-at-table', { name: playerName(name), title })}
                </bdi>
              </th>
              <td>{wins}</td>
              <td>{draws}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function FinishedGames({ results }: ResultsProps): JSX.Element {
  const times = new Intl.DateTimeFormat(pageRegion(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="card">
      <h2>{t('finished-games', { games: results.length })}</h2>
      <ul class="bare-list">
        {results
          .toReversed()
          .map(({ table, game, title, rules, at, ownPosition, south, north, winner }) => (
            <li key={`${table} ${game}`}>
              <bdi class={winner === 'south' ? 'won' : undefined}>{nameOf(south)}</bdi>
              <b>
                {south.seeds}–{north.seeds}
              </b>
              <bdi class={winner === 'north' ? 'won' : undefined}>{nameOf(north)}</bdi>
              <small class="faint">
                <bdi>{title}</bdi> · <bdi>{say(ruleSetName(rules))}</bdi> · {times.format(at)}
                {ownPosition && <b class="problem"> · {t('own-position')}</b>}
              </small>
            </li>
          ))}
      </ul>
    </section>
  );
}

function nameOf({ name }: ListedResult['south']): string {
  return say(playerName(name));
}

function headings(): string[] {
  return [
    t('column-finished'),
    t('column-table'),
    t('field-rules'),
    t('south'),
    t('north'),
    t('column-seeds', { side: 'south' }),
    t('column-seeds', { side: 'north' }),
    t('column-winner'),
    t('column-moves'),
    t('column-note'),
  ];
}

function cellsOf({
  at,
  title,
  rules,
  south,
  north,
  moves,
  ownPosition,
  winner,
}: ListedResult): Cell[] {
  const outcome = winner === 'draw' ? t('result-draw') : nameOf({ south, north }[winner]);
  return [
    new Date(at),
    title ?? '',
    say(ruleSetName(rules)),
    nameOf(south),
    nameOf(north),
    south.seeds ?? '',
    north.seeds ?? '',
    outcome,
    moves ?? '',
    ownPosition ? t('own-position') : '',
  ];
}
