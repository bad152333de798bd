import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { Button, RadioGroup, Slider, Toggle } from '../../../app/ui/fields.tsx';
import { NameField } from '../../../app/ui/name-field.tsx';
import { phrase } from '../../../base/phrase.ts';
import type { Rules } from '../../../engine/index.ts';
import { MAX_SEEDS, MIN_SEEDS, RULE_SETS, withoutImplied } from '../../../engine/index.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';
import { MoreRules } from './more-rules.tsx';

interface RuleFieldsProps {
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

const FAMILIES = [RULE_SETS.kalah, RULE_SETS.oware];

/** A field for every rule that has a bearing on the game, or that clashes with another. */
export function RuleFields({ rules, onChange }: RuleFieldsProps): JSX.Element {
  const change = (changes: Partial<Rules>): void =>
    onChange(withoutImplied({ ...rules, ...changes }));
  const { name, seeds, pie, skipStores } = rules;
  return (
    <>
      <div class="pair">
        <NameField
          label={t('field-rules-name')}
          value={rules.name}
          worded={ruleSetName}
          onChange={(name) => change({ name })}
        />
        {typeof rules.seeds === 'number' ? (
          <Slider
            label={t('field-seeds')}
            value={rules.seeds}
            min={MIN_SEEDS}
            max={MAX_SEEDS}
            onChange={(seeds) => change({ seeds })}
          />
        ) : (
          <Button label={t('even-pits')} onClick={() => change({ seeds: RULE_SETS.kalah.seeds })} />
        )}
      </div>
      <div class="actions">
        {FAMILIES.map((family) => (
          <Button
            key={family.name}
            label={t('start-from', { name: ruleSetName(family.name) })}
            onClick={() => onChange({ ...family, name, seeds, pie })}
          />
        ))}
      </div>
      {(!skipStores || rules.sowing === 'relay') && (
        <RadioGroup
          label={t('field-sowing')}
          value={rules.sowing}
          options={[
            ['single', phrase('choice-sowing-single')],
            ['relay', phrase('choice-sowing-relay')],
          ]}
          onChange={(sowing) => change({ sowing })}
        />
      )}
      {rules.capture !== 'count' && (
        <RadioGroup
          label={t('field-capture')}
          value={rules.capture}
          options={[
            ['never', phrase('choice-capture-never')],
            ['facing', phrase('choice-capture-facing')],
            ['always', phrase('choice-capture-always')],
          ]}
          onChange={(capture) => change({ capture })}
        />
      )}
      <RadioGroup
        label={t('field-leftovers')}
        value={rules.leftovers}
        options={[
          ['owner', phrase('choice-leftovers-owner')],
          ['emptied', phrase('choice-leftovers-emptied')],
          ['nobody', phrase('choice-leftovers-nobody')],
        ]}
        onChange={(leftovers) => change({ leftovers })}
      />
      {!skipStores && (
        <Toggle
          label={t('field-extra-move')}
          value={rules.extraMove}
          onChange={(extraMove) => change({ extraMove })}
        />
      )}
      <Toggle label={t('field-swap')} value={rules.pie} onChange={(pie) => change({ pie })} />
      <Toggle
        label={t('field-majority')}
        value={rules.majority}
        onChange={(majority) => change({ majority })}
      />
      <MoreRules rules={rules} onChange={change} />
    </>
  );
}
