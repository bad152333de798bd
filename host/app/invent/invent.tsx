import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import { phrase } from '../../base/phrase.ts';
import {
  formatRules,
  honestlyNamed,
  MAX_SEEDS,
  MIN_SEEDS,
  parseRules,
  RULE_SETS,
  type Rules,
} from '../../engine/index.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../text/names.ts';
import type { GameOrder, TableView } from '../../web/messages.ts';
import { t } from '../language.ts';
import { useHost } from '../link/context.ts';
import { momentOf } from '../link/host-link.ts';
import { Observable, useObservable } from '../observable.ts';
import { go } from '../route.ts';
import { Problem, RadioGroup, Slider, TextField, Toggle } from '../ui/fields.tsx';
import { download, FileButton } from '../ui/files.tsx';
import { PositionEditor } from './editor.tsx';
import './invent.css';

/** Outlives the page, so that rules can be tried and then changed. */
const draft = new Observable<Rules | undefined>(undefined);

export function InventPage({ view }: { readonly view: TableView }): JSX.Element {
  const host = useHost();
  const playing = view.state.rules;
  const rules = useObservable(draft) ?? {
    ...playing,
    name: Object.hasOwn(RULE_SETS, playing.name) ? t('our-rules') : playing.name,
  };
  const [problem, setProblem] = useState<Phrase>();
  const change = (changes: Partial<Rules>): void => draft.set({ ...rules, ...changes });
  const finished = honestlyNamed({ ...rules, name: cleanName(rules.name) || t('our-rules') });
  const start = (game: GameOrder): Promise<void> =>
    host.ask('new', { game: { rules: finished, ...game }, seen: momentOf(view) }).then(() => go());
  return (
    <div class="invent">
      <section class="card">
        <h2>{t('house-rules')}</h2>
        <div class="pair">
          <TextField
            label={t('field-rules-name')}
            value={rules.name}
            maxLength={MAX_NAME_LENGTH}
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
            <button type="button" onClick={() => change({ seeds: RULE_SETS.kalah.seeds })}>
              {t('even-pits')}
            </button>
          )}
        </div>
        <RadioGroup
          label={t('field-sowing')}
          value={rules.sowing}
          options={[
            ['single', phrase('choice-sowing-single')],
            ['relay', phrase('choice-sowing-relay')],
          ]}
          onChange={(sowing) => change({ sowing })}
        />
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
        <Toggle
          label={t('field-extra-move')}
          value={rules.extraMove}
          onChange={(extraMove) => change({ extraMove })}
        />
        <Toggle label={t('field-swap')} value={rules.pie} onChange={(pie) => change({ pie })} />
        <Toggle
          label={t('field-majority')}
          value={rules.majority}
          onChange={(majority) => change({ majority })}
        />
        <Problem reason={problem} />
        <div class="actions">
          <button
            type="button"
            class="primary"
            onClick={() => start({}).catch((error) => setProblem(reasonOf(error)))}
          >
            {t('try-rules')}
          </button>
          <button
            type="button"
            onClick={() => download(`${finished.name}.txt`, formatRules(finished))}
          >
            {t('download-rules')}
          </button>
          <FileButton
            label={t('load-rules')}
            onText={(text, name) => draft.set(parseRules(text, name.replace(/\.\w+$/, '')))}
            onProblem={setProblem}
          />
        </div>
      </section>
      <PositionEditor
        key={JSON.stringify(rules.seeds)}
        rules={rules}
        onPlay={(position) => start({ position })}
        onLayout={(seeds) => change({ seeds })}
      />
    </div>
  );
}
