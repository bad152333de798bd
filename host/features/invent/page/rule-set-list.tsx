import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { ConfirmSheet } from '../../../app/ui/confirm-sheet.tsx';
import { Button } from '../../../app/ui/fields.tsx';
import type { Rules } from '../../../engine/index.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';
import { rulesTitle } from '../../../words/rules.ts';

interface RuleSetListProps {
  readonly sets: readonly Rules[];
  onEdit(rules: Rules): void;
  onDelete(name: string): void;
}

export function RuleSetList({ sets, onEdit, onDelete }: RuleSetListProps): JSX.Element {
  const [toDelete, setToDelete] = useState<string>();
  const remove = async (name: string): Promise<void> => {
    await host.ask('ruleSets.delete', { name });
    onDelete(name);
  };
  return (
    <section class="card">
      <h2>{t('rule-sets')}</h2>
      {sets.length === 0 ? (
        <p class="faint">{t('no-rule-sets')}</p>
      ) : (
        <ul class="bare-list rule-sets">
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
                onClick={() => setToDelete(rules.name)}
              />
            </li>
          ))}
        </ul>
      )}
      {toDelete !== undefined && sets.some(({ name }) => name === toDelete) && (
        <ConfirmSheet
          title={t('rule-sets')}
          label={t('delete-rules')}
          action={() => remove(toDelete)}
          onClose={() => setToDelete(undefined)}
        >
          <p>{t('delete-rules-question', { name: ruleSetName(toDelete) })}</p>
        </ConfirmSheet>
      )}
    </section>
  );
}
