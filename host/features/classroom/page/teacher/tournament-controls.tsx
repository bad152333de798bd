import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { ConfirmSheet } from '../../../../app/ui/confirm-sheet.tsx';
import { dropSecondTap } from '../../../../app/ui/double-taps.ts';
import { Button } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import type { ShownTournament } from '../../tournament/view.ts';
import { ExportButton } from './export-button.tsx';
import { AbsentButton } from './tournament-absent.tsx';
import { openGamesIn } from './tournament-round.tsx';
import { StartForm } from './tournament-start.tsx';

type Step = 'next' | 'take-back' | 'finish' | 'new';

interface ControlsProps {
  readonly tournament: ShownTournament;
  attempt(work: () => Promise<unknown>): unknown;
}

export function TournamentControls({ tournament, attempt }: ControlsProps): JSX.Element {
  const { rounds, finished, canGoOn, needsMending } = tournament;
  const round = rounds.length;
  const [asked, setAsked] = useState<{ readonly step: Step; readonly round: number }>();
  const here = useAnswer('teacher.pupils', {}).value?.filter(({ absent }) => !absent);
  const ask = (step: Step) => (): void => setAsked({ step, round });
  // These change the buttons under the finger.
  const atOnce = (work: () => Promise<unknown>) => (): void => {
    dropSecondTap();
    attempt(work);
  };
  const hasResults = rounds.at(-1)?.pairings.some(({ result }) => result);
  const allIn = openGamesIn(rounds.slice(-1)) === 0;
  return (
    <>
      <div class="actions">
        {finished ? (
          <Button
            label={t('tournament-reopen')}
            onClick={atOnce(() => host.ask('teacher.setFinished', { finished: false }))}
          />
        ) : (
          <>
            <Button
              label={t('round-start', { round: round + 1 })}
              primary={allIn && canGoOn}
              disabled={!canGoOn}
              onClick={ask('next')}
            />
            <AbsentButton />
            {!hasResults && <Button label={t('round-take-back')} onClick={ask('take-back')} />}
            <Button
              label={t('tournament-finish')}
              primary={allIn && !canGoOn}
              onClick={ask('finish')}
            />
          </>
        )}
        <Button label={t('tournament-new')} onClick={ask('new')} />
        <ExportButton attempt={attempt} />
      </div>
      {needsMending ? (
        <div class="actions">
          <Button
            label={t('round-pair-again')}
            primary
            onClick={atOnce(() => host.ask('teacher.pairAgain', { round }))}
          />
          <p>{t('round-needs-mending')}</p>
        </div>
      ) : (
        !finished &&
        !canGoOn &&
        here && <p>{t(here.length < 2 ? 'too-few-pupils' : 'round-is-last')}</p>
      )}
      {asked && <Question {...asked} tournament={tournament} onClose={() => setAsked(undefined)} />}
    </>
  );
}

interface QuestionProps {
  readonly step: Step;
  /** The last one when the question was put. The host refuses if there has been another since. */
  readonly round: number;
  readonly tournament: ShownTournament;
  onClose(): void;
}

function Question({ step, round, tournament, onClose }: QuestionProps): JSX.Element {
  const asking = (
    label: string,
    action: () => Promise<unknown>,
    ...sentences: (string | false)[]
  ): JSX.Element => (
    <ConfirmSheet title={label} label={label} action={action} onClose={onClose}>
      {sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
    </ConfirmSheet>
  );
  switch (step) {
    case 'next': {
      const games = openGamesIn(tournament.rounds.slice(round - 1, round));
      return asking(
        t('round-start', { round: round + 1 }),
        () => host.ask('teacher.nextRound', { round }),
        games > 0 && t('round-still-open', { games }),
        t('round-starts-at-once'),
      );
    }
    case 'take-back':
      return asking(
        t('round-take-back'),
        () => host.ask('teacher.takeBackRound', { round }),
        t('round-take-back-question', { round }),
        round === 1 && t('round-take-back-first'),
      );
    case 'finish': {
      const games = openGamesIn(tournament.rounds);
      return asking(
        t('tournament-finish'),
        () => host.ask('teacher.setFinished', { finished: true }),
        games > 0 && t('tournament-still-open', { games }),
        t('tournament-finish-question'),
      );
    }
    case 'new':
      return (
        <Sheet title={t('tournament-new')} onClose={onClose}>
          <StartForm last={tournament} onStarted={onClose} />
        </Sheet>
      );
  }
}
