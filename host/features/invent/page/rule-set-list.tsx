import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import type { Rules } from '../../../engine/index.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';
import { rulesTitle } from '../../../words/rules.ts';

interface RuleSetListProps {
  readonly sets: readonly Rules[];
  onEdit(rules: Rules): void;
  onDelete(name: string): void;
}

export function RuleSetList({ sets, onEdit, onDelete }: RuleSetListProps): JSX.Element {
  const { problem, attempt } = useAttempts();
  const [doomed, setDoomed] = useState<string>();
  const close = (): void => setDoomed(undefined);
  const remove = async (name: string): Promise<void> => {
    await host.ask('ruleSets.delete', { name });
    onDelete(name);
    close();
  };
  return (
    <section class="card">
      <h2>{t('rule-sets')}</h2>
      {sets.length === 0 && <p class="faint">{t('no-rule-sets')}</p>}
      {sets.length > 0 && (
        <ul class="rule-sets">
          {sets.map((rules) => (
            <li key={rules.name}>
              <span>{say(rulesTitle(rules))}</span>
              <Button
                label={t('edit-rules')}
                aria-label={t('edit-rules-named', { name: ruleSetName(rules.name) })}
                onClick={() => onEdit(rules)}
              />
              <Button
                label={t('delete-rules')}
                aria-label={t('delete-rules-named', { name: ruleSetName(rules.name) })}
                onClick={() => setDoomed(rules.name)}
              />
            </li>
          ))}
        </ul>
      )}
      {doomed !== undefined && sets.some(({ name }) => name === doomed) && (
        <Sheet title={t('rule-sets')} onClose={close}>
          <p>{t('delete-rules-question', { name: ruleSetName(doomed) })}</p>
          <Problem reason={problem} />
          <Button label={t('delete-rules')} primary onClick={() => attempt(() => remove(doomed))} />
        </Sheet>
      )}
    </section>
  );
}
