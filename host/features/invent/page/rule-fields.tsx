import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { Button, RadioGroup, Toggle } from '../../../app/ui/fields.tsx';
import { SeedsSlider } from '../../../app/ui/game-fields.tsx';
import { NameField } from '../../../app/ui/name-field.tsx';
import { phrase } from '../../../base/phrase.ts';
import { isKalahFamily, RULE_SETS, type Rules, withoutImplied } from '../../../engine/index.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';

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
  const [opened, setOpened] = useState(false);
  const atNoMove = rules.ending === 'no-move';
  const toggle = (rule: keyof Rules, label: string): JSX.Element => (
    <Toggle label={label} value={!!rules[rule]} onChange={(on) => change({ [rule]: on })} />
  );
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
          <SeedsSlider value={rules.seeds} onChange={(seeds) => change({ seeds })} />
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
      {!skipStores && toggle('extraMove', t('field-extra-move'))}
      {toggle('pie', t('field-swap'))}
      {toggle('majority', t('field-majority'))}
      {/* The parts of Oware, folded away until one of them is in use. */}
      <details
        class="more-rules"
        open={opened || !isKalahFamily(rules)}
        onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
      >
        <summary>{t('more-rules')}</summary>
        {toggle('skipStores', t('field-skip-stores'))}
        {toggle('skipFirstPit', t('field-skip-first-pit'))}
        <Toggle
          label={t('field-count')}
          value={rules.capture === 'count'}
          onChange={(on) => change({ capture: on ? 'count' : RULE_SETS.kalah.capture })}
        />
        <Toggle
          label={t('field-no-move')}
          value={atNoMove}
          onChange={(on) =>
            change(on ? { ending: 'no-move' } : { ending: 'empty-row', feeding: false })
          }
        />
        {(atNoMove || rules.feeding) && toggle('feeding', t('field-feeding'))}
      </details>
    </>
  );
}
