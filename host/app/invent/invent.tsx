import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../base/errors.ts';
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
import { ask, momentOf } from '../host.ts';
import { go } from '../route.ts';
import { Store, useStore } from '../store.ts';
import { Choice, Problem, Slider, TextField, Toggle } from '../ui/fields.tsx';
import { download, FileButton } from '../ui/files.tsx';
import { Editor } from './editor.tsx';
import './invent.css';

const DEFAULT_NAME = 'Our rules';

/** Outlives the page, so that rules can be tried and then changed. */
const draft = new Store<Rules | undefined>(undefined);

export function Invent({ view }: { readonly view: TableView }): JSX.Element {
  const playing = view.state.rules;
  const rules = useStore(draft) ?? {
    ...playing,
    name: Object.hasOwn(RULE_SETS, playing.name) ? DEFAULT_NAME : playing.name,
  };
  const [problem, setProblem] = useState('');
  const change = (changes: Partial<Rules>): void => draft.set({ ...rules, ...changes });
  const finished = honestlyNamed({ ...rules, name: cleanName(rules.name) || DEFAULT_NAME });
  const start = (game: GameOrder): Promise<void> =>
    ask('new', { game: { rules: finished, ...game }, seen: momentOf(view) }).then(() => go());
  return (
    <div class="invent">
      <section class="card">
        <h2>House rules</h2>
        <div class="pair">
          <TextField
            label="Name"
            value={rules.name}
            maxLength={MAX_NAME_LENGTH}
            onChange={(name) => change({ name })}
          />
          {typeof rules.seeds === 'number' ? (
            <Slider
              label="Seeds in each pit"
              value={rules.seeds}
              min={MIN_SEEDS}
              max={MAX_SEEDS}
              onChange={(seeds) => change({ seeds })}
            />
          ) : (
            <button type="button" onClick={() => change({ seeds: RULE_SETS.kalah.seeds })}>
              Start with even pits again
            </button>
          )}
        </div>
        <Choice
          label="A last seed that lands among others"
          value={rules.sowing}
          options={[
            ['single', 'Stays'],
            ['relay', 'Picks them up and sows on'],
          ]}
          onChange={(sowing) => change({ sowing })}
        />
        <Choice
          label="A last seed in your empty pit captures"
          value={rules.capture}
          options={[
            ['never', 'Never'],
            ['facing', 'If it faces seeds'],
            ['always', 'Always'],
          ]}
          onChange={(capture) => change({ capture })}
        />
        <Choice
          label="Seeds left at the end go to"
          value={rules.leftovers}
          options={[
            ['owner', 'Their own side'],
            ['emptied', 'The side that ran out'],
            ['nobody', 'Nobody'],
          ]}
          onChange={(leftovers) => change({ leftovers })}
        />
        <Toggle
          label="A last seed in your store earns another move"
          value={rules.extraMove}
          onChange={(extraMove) => change({ extraMove })}
        />
        <Toggle
          label="The second player may swap sides"
          value={rules.pie}
          onChange={(pie) => change({ pie })}
        />
        <Toggle
          label="More than half of the seeds wins at once"
          value={rules.majority}
          onChange={(majority) => change({ majority })}
        />
        <Problem>{problem}</Problem>
        <div class="actions">
          <button
            type="button"
            class="primary"
            onClick={() => start({}).catch((error) => setProblem(messageOf(error)))}
          >
            Try them
          </button>
          <button
            type="button"
            onClick={() => download(`${finished.name}.txt`, formatRules(finished))}
          >
            Download
          </button>
          <FileButton
            label="Load a rule file"
            onText={(text, name) => draft.set(parseRules(text, name.replace(/\.\w+$/, '')))}
            onProblem={setProblem}
          />
        </div>
      </section>
      <Editor
        key={JSON.stringify(rules.seeds)}
        rules={rules}
        onPlay={(position) => start({ position })}
        onLayout={(seeds) => change({ seeds })}
      />
    </div>
  );
}
