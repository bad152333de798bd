import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { Toggle } from '../../../app/ui/fields.tsx';
import { isKalahFamily, RULE_SETS, type Rules } from '../../../engine/index.ts';

interface MoreRulesProps {
  readonly rules: Rules;
  onChange(changes: Partial<Rules>): void;
}

/** The parts of Oware, folded away until one of them is in use. */
export function MoreRules({ rules, onChange }: MoreRulesProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const atNoMove = rules.ending === 'no-move';
  return (
    <details
      class="more-rules"
      open={opened || !isKalahFamily(rules)}
      onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
    >
      <summary>{t('more-rules')}</summary>
      <Toggle
        label={t('field-skip-stores')}
        value={!!rules.skipStores}
        onChange={(skipStores) => onChange({ skipStores })}
      />
      <Toggle
        label={t('field-skip-first-pit')}
        value={!!rules.skipFirstPit}
        onChange={(skipFirstPit) => onChange({ skipFirstPit })}
      />
      <Toggle
        label={t('field-count')}
        value={rules.capture === 'count'}
        onChange={(on) => onChange({ capture: on ? 'count' : RULE_SETS.kalah.capture })}
      />
      <Toggle
        label={t('field-no-move')}
        value={atNoMove}
        onChange={(on) =>
          onChange(on ? { ending: 'no-move' } : { ending: 'empty-row', feeding: false })
        }
      />
      {(atNoMove || rules.feeding) && (
        <Toggle
          label={t('field-feeding')}
          value={!!rules.feeding}
          onChange={(feeding) => onChange({ feeding })}
        />
      )}
    </details>
  );
}
