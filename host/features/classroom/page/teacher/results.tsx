import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { say, shownLocale, t } from '../../../../app/language.ts';
import { pageRegion } from '../../../../app/language-choice.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { Button, TextField } from '../../../../app/ui/fields.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { playerName } from '../../../../table/player-name.ts';
import { MAX_NAME_LENGTH } from '../../../../text/names.ts';
import { ruleSetName } from '../../../../words/rule-set-name.ts';
import { standingsOf } from '../../teacher/standings.ts';
import type { ShownResult } from '../../tournament/view.ts';
import { ExportButton } from './export-button.tsx';
import { CorrectionSheet } from './result-sheet.tsx';
import { nameOf, remarksOn, withTablesToldApart } from './result-wording.ts';
import { ResultsNotices } from './results-notices.tsx';
import { TypeInSheet } from './results-type-in.tsx';
import './results.css';

/** A list shows this many rows at first, and twice as many on each request. */
const FIRST_ROWS = 50;

export function ResultsPage(): JSX.Element {
  const { problem, attempt } = useAttempts();
  const [typing, setTyping] = useState(false);
  const [chosen, setChosen] = useState<ShownResult>();
  const listed = useAnswer('teacher.results', {}).value;
  const results = useMemo(() => withTablesToldApart(listed ?? []), [listed, shownLocale.value]);
  const none = results.length === 0;
  return (
    <div class="results">
      <div class="actions">
        <Button label={t('result-type-in')} primary onClick={() => setTyping(true)} />
        <ExportButton disabled={none} attempt={attempt} />
      </div>
      <ResultsNotices problem={problem} />
      {listed && none && <p>{t('no-results-yet')}</p>}
      {!none && (
        <div class="results-lists">
          <FinishedGames results={results} onChoose={setChosen} />
          <WinsByName results={results} />
        </div>
      )}
      {typing && <TypeInSheet lastRules={results.at(-1)?.rules} onClose={() => setTyping(false)} />}
      {chosen && <CorrectionSheet result={chosen} onClose={() => setChosen(undefined)} />}
    </div>
  );
}

/** The first rows of a list, and a button for more if there are any. */
function useFirstRows<Row>(rows: readonly Row[]): [Row[], JSX.Element | false] {
  const [most, setMost] = useState(FIRST_ROWS);
  const more = <Button label={t('results-more')} onClick={() => setMost(2 * most)} />;
  return [rows.slice(0, most), rows.length > most && more];
}

interface ResultsProps {
  /** The oldest first. */
  readonly results: readonly ShownResult[];
}

function WinsByName({ results }: ResultsProps): JSX.Element {
  const [rows, more] = useFirstRows(
    useMemo(() => standingsOf(results.filter(({ surplus }) => !surplus)), [results]),
  );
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
          {rows.map(({ name, title, wins, draws, games }, place) => (
            <tr key={place}>
              <th scope="row">
                <bdi>
                  {title ? t('name-at-table', { name: playerName(name), title }) : nameOf({ name })}
                </bdi>
              </th>
              <td>{wins}</td>
              <td>{draws}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}

function FinishedGames({
  results,
  onChoose,
}: ResultsProps & { onChoose(result: ShownResult): void }): JSX.Element {
  const [sought, setSought] = useState('');
  const part = sought.trim().toLowerCase();
  const [rows, more] = useFirstRows(
    results
      .filter(({ south, north }) =>
        [south, north].some(({ name }) => name.toLowerCase().includes(part)),
      )
      .reverse(),
  );
  const times = new Intl.DateTimeFormat(pageRegion(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="card">
      <h2>{t('finished-games', { games: results.length })}</h2>
      <p class="faint">{t('results-how')}</p>
      {(results.length > FIRST_ROWS || sought) && (
        <TextField
          label={t('results-find')}
          value={sought}
          maxLength={MAX_NAME_LENGTH}
          onChange={setSought}
        />
      )}
      {rows.length === 0 && <p>{t('results-none-found')}</p>}
      <ul class="bare-list">
        {rows.map((result) => (
          <li key={result.id}>
            <button type="button" onClick={() => onChoose(result)}>
              <Game result={result} time={times.format(result.at)} />
            </button>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

function Game({
  result,
  time,
}: {
  readonly result: ShownResult;
  readonly time: string;
}): JSX.Element {
  const { south, north, winner, title, rules, round } = result;
  const marks = [...(round ? [t('result-mark-round', { round })] : []), ...remarksOn(result)];
  return (
    <>
      <bdi class={winner === 'south' ? 'won' : undefined}>{nameOf(south)}</bdi>
      {south.seeds === undefined ? (
        <span class="faint">{t('result-verb', { winner })}</span>
      ) : (
        <b>
          {south.seeds}–{north.seeds}
        </b>
      )}
      <bdi class={winner === 'north' ? 'won' : undefined}>{nameOf(north)}</bdi>
      <small class="faint">
        {title && (
          <>
            <bdi>{title}</bdi> ·{' '}
          </>
        )}
        <bdi>{say(ruleSetName(rules))}</bdi> · {time}
      </small>
      {marks.length > 0 && <small class="marks">{marks.join(' · ')}</small>}
    </>
  );
}
