import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, sayWithNames, t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { phrase, verbatim } from '../../../../base/phrase.ts';
import { sameName } from '../../../../text/names.ts';
import { ruleSetName } from '../../../../words/rule-set-name.ts';
import { playersOf, pointsIn } from '../../tournament/tournament.ts';
import type { ShownPairing, ShownTournament } from '../../tournament/view.ts';
import { CorrectionSheet, ResultSheet } from './result-sheet.tsx';
import { formatPoints } from './tournament-standings.tsx';

export function openGamesIn(rounds: ShownTournament['rounds']): number {
  return rounds.flatMap(({ pairings }) => pairings).filter(({ result }) => !result).length;
}

/** One round's pairings: the last, unless the teacher picks another. */
export function RoundCard({ tournament }: { readonly tournament: ShownTournament }): JSX.Element {
  const { system, rules, rounds, finished } = tournament;
  const [index, setIndex] = useState(rounds.length - 1);
  const [chosen, setChosen] = useState<ShownPairing>();
  const absent = useAnswer('teacher.pupils', {}).value?.filter((pupil) => pupil.absent) ?? [];
  const { pairings = [], byes = [] } = rounds[index] ?? {};
  const underWay = !finished && index === rounds.length - 1;
  return (
    <section class="card">
      <div class="card-head">
        <h2>
          <select
            aria-label={t('column-round')}
            value={index}
            onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}
          >
            {rounds.map((each, at) => (
              <option key={at} value={at}>
                {t('round-with-open', { round: at + 1, games: openGamesIn([each]) })}
              </option>
            ))}
          </select>
        </h2>
        <span class="faint">
          {t(`system-${system}`)} · <bdi>{say(ruleSetName(rules.name))}</bdi>
        </span>
      </div>
      <ul class="bare-list tournament-pairings">
        {pairings.map((pairing) => (
          <li key={pairing.id}>
            <button
              type="button"
              class={pairing.result && 'decided'}
              onClick={() => setChosen(pairing)}
            >
              {playersOf(pairing).map((name) => (
                <Player
                  key={name}
                  name={name}
                  result={pairing.result}
                  absent={underWay && absent.some((pupil) => pupil.name === name)}
                />
              ))}
              {!pairing.result && <Place table={pairing.table} underWay={underWay} />}
            </button>
          </li>
        ))}
      </ul>
      {byes.length > 0 && (
        <p>{sayWithNames(phrase('round-byes', { names: byes.map(verbatim) }))}</p>
      )}
      <small class="faint">{t('pairings-how')}</small>
      {chosen && <PairingSheet pairing={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}

interface PlayerProps extends Pick<ShownPairing, 'result'> {
  readonly name: string;
  readonly absent: boolean;
}

function Player({ name, result, absent }: PlayerProps): JSX.Element {
  if (!result)
    return (
      <span class="player">
        <span>
          <bdi>{name}</bdi> {absent && <small class="problem">{t('round-absent')}</small>}
        </span>
      </span>
    );
  const points = pointsIn(result, name);
  const { seeds } = sameName(result.south.name, name) ? result.south : result.north;
  return (
    <span class={points === 1 ? 'player won' : 'player'}>
      <bdi>{name}</bdi>{' '}
      {seeds !== undefined && <small class="faint">{t('seed-count', { seeds })}</small>}{' '}
      <b>{formatPoints(points)}</b>{' '}
    </span>
  );
}

function Place({
  table,
  underWay,
}: Pick<ShownPairing, 'table'> & { readonly underWay: boolean }): JSX.Element {
  return underWay && table ? (
    <bdi class="place">{table.title}</bdi>
  ) : (
    <small class="place faint">{t(underWay ? 'round-anywhere' : 'round-no-result')}</small>
  );
}

function PairingSheet({
  pairing: { id, first, second, result },
  onClose,
}: {
  readonly pairing: ShownPairing;
  onClose(): void;
}): JSX.Element {
  if (result) return <CorrectionSheet result={result} fixedNames onClose={onClose} />;
  return (
    <ResultSheet
      title={t('result-type-in')}
      known={{ south: { name: first }, north: { name: second } }}
      fixedNames
      save={(verdict) => host.ask('teacher.decide', { pairing: id, ...verdict })}
      onClose={onClose}
    />
  );
}
