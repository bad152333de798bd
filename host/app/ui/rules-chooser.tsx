import type { JSX } from 'preact';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { RULE_SETS, type Rules, sameRules } from '../../engine/index.ts';
import { ruleSetName } from '../../words/rule-set-name.ts';
import { t } from '../language.ts';
import { useAnswer } from '../link/use-answer.ts';
import { RadioGroup, Toggle } from './fields.tsx';
import { ruleSetLabel, SeedsSlider } from './game-fields.tsx';

interface RulesChooserProps {
  readonly rules: Rules;
  readonly inPlay: Rules;
  onChange(rules: Rules): void;
}

/** A rule set, with its seeds and options. */
export function RulesChooser({ rules, inPlay, onChange }: RulesChooserProps): JSX.Element {
  const sets = [...Object.values(RULE_SETS), ...(useAnswer('ruleSets.list', {}).value ?? [])];
  // Rules that are in play or chosen stay on offer, though their set be changed or deleted.
  for (const loose of [inPlay, rules])
    if (!sets.some((set) => isFrom(loose, set))) sets.push(loose);
  const label = (set: Rules): Phrase =>
    sets.find(({ name }) => name === set.name) === set
      ? ruleSetLabel(set)
      : phrase('rules-in-play', { name: ruleSetName(set.name) });
  return (
    <>
      <div class="pair">
        <RadioGroup
          label={t('field-rules')}
          value={String(sets.findIndex((set) => isFrom(rules, set)))}
          options={sets.map((set, index) => [String(index), label(set)])}
          onChange={(index) => onChange(sets[Number(index)] ?? rules)}
        />
        {typeof rules.seeds === 'number' && (
          <SeedsSlider value={rules.seeds} onChange={(seeds) => onChange({ ...rules, seeds })} />
        )}
      </div>
      <Toggle
        label={t('field-pie')}
        value={rules.pie}
        onChange={(pie) => onChange({ ...rules, pie })}
      />
      <Toggle
        label={t('field-majority')}
        value={rules.majority}
        onChange={(majority) => onChange({ ...rules, majority })}
      />
    </>
  );
}

/** Whether the rules are that set's, but for what the chooser can change. */
function isFrom(rules: Rules, set: Rules): boolean {
  const { seeds, pie, majority } = rules;
  const even = typeof seeds === 'number' && typeof set.seeds === 'number';
  return sameRules(rules, { ...set, pie, majority, ...(even && { seeds }) });
}
