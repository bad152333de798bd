import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { dropSecondTap } from '../../../../app/ui/double-taps.ts';
import { Button, Problem, RadioGroup } from '../../../../app/ui/fields.tsx';
import { RulesChooser } from '../../../../app/ui/rules-chooser.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { phrase } from '../../../../base/phrase.ts';
import { RULE_SETS, type Rules } from '../../../../engine/index.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { AbsentButton } from './tournament-absent.tsx';

type System = Tournament['system'];

/** The rounds that so many pupils need: to meet everyone, or until only one can have won every game. */
const ROUNDS: Readonly<Record<System, (pupils: number) => number>> = {
  swiss: (pupils) => Math.ceil(Math.log2(pupils)),
  'round-robin': (pupils) => pupils - 1 + (pupils % 2),
};
const SYSTEMS = Object.keys(ROUNDS) as System[];

interface StartFormProps {
  /** The one that it replaces. */
  readonly last?: Pick<Tournament, 'system' | 'rules'>;
  onStarted(): void;
}

export function StartForm({ last, onStarted }: StartFormProps): JSX.Element | null {
  const { problem, attempt } = useAttempts();
  const pupils = useAnswer('teacher.pupils', {}).value?.length;
  const sent = useAnswer('teacher.orders', {}).value?.game;
  const usual = sent?.rules ?? last?.rules ?? RULE_SETS.kalah;
  const [system, setSystem] = useState(last?.system ?? 'swiss');
  const [rules = usual, setRules] = useState<Rules>();
  if (pupils === undefined) return null;
  if (pupils < 2)
    return (
      <>
        <p>{t('tournament-needs-pupils')}</p>
        <div class="actions">
          <a class="button primary" href="#/pupils">
            {t('tournament-to-pupils')}
          </a>
        </div>
      </>
    );
  const start = async (): Promise<void> => {
    dropSecondTap();
    await host.ask('teacher.startTournament', { system, rules });
    onStarted();
  };
  return (
    <>
      <RadioGroup<System>
        label={t('tournament-kind')}
        value={system}
        options={SYSTEMS.map((each) => [each, phrase(`system-${each}`)])}
        onChange={setSystem}
      />
      {SYSTEMS.map((each) => (
        <p key={each} class={each === system ? undefined : 'faint'}>
          {t(`system-${each}-is`, { pupils, rounds: ROUNDS[each](pupils) })}
        </p>
      ))}
      <RulesChooser rules={rules} inPlay={usual} onChange={setRules} />
      <p>{t('round-starts-at-once')}</p>
      {last && <p class="problem">{t('tournament-new-question')}</p>}
      <Problem reason={problem} />
      <div class="actions">
        <Button label={t('round-start', { round: 1 })} primary onClick={() => attempt(start)} />
        <AbsentButton />
      </div>
    </>
  );
}
