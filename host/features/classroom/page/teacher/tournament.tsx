import type { JSX } from 'preact';
import { sayWithNames, t } from '../../../../app/language.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { phrase, verbatim } from '../../../../base/phrase.ts';
import type { ShownTournament } from '../../tournament/view.ts';
import { ResultsNotices } from './results-notices.tsx';
import { TournamentControls } from './tournament-controls.tsx';
import { RoundCard } from './tournament-round.tsx';
import { StandingsCard } from './tournament-standings.tsx';
import { StartForm } from './tournament-start.tsx';
import './tournament.css';

/** While there is a tournament, this is what the projector shows. */
export function TournamentPage(): JSX.Element {
  const { problem, attempt } = useAttempts();
  const tournament = useAnswer('teacher.tournament', {}).value;
  return (
    <div class="tournament">
      {tournament && <TournamentControls tournament={tournament} attempt={attempt} />}
      <ResultsNotices problem={problem} />
      {tournament === null && (
        <section class="card tournament-start">
          <h2>{t('tournament-start-one')}</h2>
          <StartForm onStarted={() => document.querySelector('main')?.scrollTo(0, 0)} />
        </section>
      )}
      {tournament?.finished && <Winners tournament={tournament} />}
      {tournament && (
        <div class="tournament-cards">
          {/* Each new round comes into view, whichever was being looked at. */}
          <RoundCard key={tournament.rounds.length} tournament={tournament} />
          <StandingsCard tournament={tournament} />
        </div>
      )}
    </div>
  );
}

function Winners({
  tournament: { ranking },
}: {
  readonly tournament: ShownTournament;
}): JSX.Element {
  const names = ranking.filter(({ place }) => place === 1).map(({ name }) => verbatim(name));
  return (
    <p class="tournament-winners" role="status">
      {ranking.some(({ wins, draws }) => wins + draws > 0)
        ? sayWithNames(
            phrase(names.length > 1 ? 'tournament-winners' : 'tournament-winner', { names }),
          )
        : t('tournament-no-winner')}
    </p>
  );
}
