import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withDistinctTitles } from '../../../app/distinct-titles.ts';
import { say, t } from '../../../app/language.ts';
import { pageRegion } from '../../../app/language-choice.ts';
import { host, hostOutage } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { ConfirmSheet } from '../../../app/ui/confirm-sheet.tsx';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { download } from '../../../app/ui/files.tsx';
import { playerName } from '../../../table/player-name.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';
import type { ListedResult } from '../result.ts';
import { standingsOf } from '../standings.ts';
import { type Cell, formatCsv } from './csv.ts';
import './classroom.css';

export function ResultsPage(): JSX.Element {
  const book = useAnswer('teacher.results', {}).value;
  /** Those that were listed when Clear was pressed. */
  const [toDelete, setToDelete] = useState<readonly ListedResult[]>();
  const results = withDistinctTitles(
    book?.results.map((result) => ({ ...result, id: result.table })) ?? [],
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
        <Button label={t('clear-results')} disabled={!book} onClick={() => setToDelete(results)} />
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
      {toDelete && <ClearSheet results={toDelete} onClose={() => setToDelete(undefined)} />}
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
          .map(({ table, game, title, rules, at, ownPosition, south, north }) => (
            <li key={`${table} ${game}`}>
              <bdi class={south.seeds > north.seeds ? 'won' : undefined}>{nameOf(south)}</bdi>
              <b>
                {south.seeds}–{north.seeds}
              </b>
              <bdi class={north.seeds > south.seeds ? 'won' : undefined}>{nameOf(north)}</bdi>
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

function ClearSheet({ results, onClose }: ResultsProps & { onClose(): void }): JSX.Element {
  const upTo = Math.max(0, ...results.map(({ number }) => number));
  return (
    <ConfirmSheet
      title={t('page-results')}
      label={t('clear-results')}
      action={() => host.ask('teacher.clearResults', { upTo })}
      onClose={onClose}
    >
      {results.length > 0 && <p>{t('clear-results-question', { games: results.length })}</p>}
      <p>{t('clear-forgets-names')}</p>
    </ConfirmSheet>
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

function cellsOf({ at, title, rules, south, north, moves, ownPosition }: ListedResult): Cell[] {
  const winner = south.seeds > north.seeds ? south : north;
  const outcome = south.seeds === north.seeds ? t('result-draw') : nameOf(winner);
  return [
    new Date(at),
    title,
    say(ruleSetName(rules)),
    nameOf(south),
    nameOf(north),
    south.seeds,
    north.seeds,
    outcome,
    moves,
    ownPosition ? t('own-position') : '',
  ];
}
