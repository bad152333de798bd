import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { host, hostOutage } from '../../../app/link/host.ts';
import type { FieldsOf } from '../../../app/link/host-api.ts';
import { momentOf } from '../../../app/link/host-link.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { go } from '../../../app/route.ts';
import { PasteLink } from '../../../app/share/paste-link.tsx';
import { ShareButton } from '../../../app/share/share-button.tsx';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { download, FileButton } from '../../../app/ui/files.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import type { Rules } from '../../../engine/index.ts';
import {
  checkRules,
  clashIn,
  formatRules,
  honestlyNamed,
  parseRules,
  RULE_SETS,
  sameRules,
} from '../../../engine/index.ts';
import type { TableView } from '../../../rpc/table-view.ts';
import { cleanName } from '../../../text/names.ts';
import { ruleSetName, UNNAMED_RULES } from '../../../words/rule-set-name.ts';
import { SendButton } from '../../classroom/page/index.ts';
import { PositionEditor } from './editor.tsx';
import { RuleFields } from './rule-fields.tsx';
import { RuleSetList } from './rule-set-list.tsx';
import { useInvention } from './use-invention.ts';
import './invent.css';

export function InventPage({ view }: { readonly view: TableView }): JSX.Element {
  const [invention, invent] = useInvention();
  const sets = useAnswer('ruleSets.list', {}).value;
  const { problem, setProblem, attempt } = useAttempts();
  const form = useRef<HTMLElement>(null);
  /** The set that was asked for while the form had unsaved changes. */
  const [wanted, setWanted] = useState<Rules>();
  /** The form may be changed, on any page, while the host is answering. */
  const latest = useRef(invention);
  latest.current = invention;
  if (!invention || !sets) return <p class="faint">{t('looking-for-host')}</p>;

  const playing = view.state.rules;
  const rules = invention.rules ?? {
    ...playing,
    name: Object.hasOwn(RULE_SETS, playing.name) ? UNNAMED_RULES : playing.name,
  };
  const finished = honestlyNamed({ ...rules, name: cleanName(rules.name) || UNNAMED_RULES });
  const isKept = [...sets, ...Object.values(RULE_SETS)].some((set) => sameRules(set, finished));
  const isUnsaved = invention.rules !== undefined && !isKept;
  // Rules in play are never taken for a kept set: they may be a friend's or the teacher's, of the same name.
  const edited = invention.rules && sets.find(({ name }) => name === invention.editing);
  // Under another name it is another set, and the one that it was made from stays.
  const replaces = edited?.name === finished.name ? edited.name : undefined;
  const open = (set: Rules): void => {
    setWanted(undefined);
    setProblem(undefined);
    invent({ rules: set, editing: set.name });
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView();
  };
  const askToOpen = (set: Rules): void =>
    isUnsaved && !sameRules(set, finished) ? setWanted(set) : open(set);
  const save = async (replaces?: string): Promise<Rules> => {
    const kept = await host.ask('ruleSets.keep', { rules: finished, replaces });
    const now = latest.current?.rules ?? rules;
    invent({
      rules: now.name === rules.name ? { ...now, name: kept.name } : now,
      editing: kept.name,
    });
    return kept;
  };
  /** The kept set gets the form's name, and none of its other changes. */
  const rename = async (set: Rules): Promise<void> => {
    const renamed = honestlyNamed({ ...set, name: cleanName(rules.name) || UNNAMED_RULES });
    const { name } = await host.ask('ruleSets.keep', { rules: renamed, replaces: set.name });
    invent({
      rules: { ...(latest.current?.rules ?? rules), name },
      editing: name,
      ...(invention.under === set.name && { under: name }),
    });
  };
  /** Playing keeps rules whose name is free. If they cannot be kept, they are still in the form. */
  const toPlay = async (): Promise<Rules> =>
    sets.some(({ name }) => name.toLowerCase() === finished.name.toLowerCase())
      ? checkRules(finished)
      : save().catch(() => checkRules(finished));
  const start = (game: FieldsOf<'play.new'>['game']): Promise<void> =>
    host.ask('play.new', { game, seen: momentOf(host.view.value ?? view) }).then(() => go());
  const change = (changed: Rules): void => {
    setProblem(undefined);
    invent({ rules: changed, editing: edited?.name ?? '' });
  };
  return (
    <div class="invent">
      <div class="invent-rules">
        <section class="card" ref={form} tabIndex={-1}>
          <h2>{t('house-rules')}</h2>
          <Problem reason={hostOutage.value} />
          <RuleFields rules={rules} onChange={change} />
          <Problem reason={clashIn(rules) ?? problem} />
          <div class="actions">
            <Button
              label={t('try-rules')}
              primary
              onClick={() => attempt(async () => start({ rules: await toPlay() }))}
            />
            <SendButton game={{ rules: finished }} attempt={attempt} />
            <Button label={t('save-rules')} onClick={() => attempt(() => save(replaces))} />
            <Button
              label={t('download-rules')}
              onClick={() =>
                attempt(async () =>
                  download(
                    `${say(ruleSetName(finished.name))}.txt`,
                    formatRules(checkRules(finished)),
                  ),
                )
              }
            />
            <ShareButton label={t('share-rules')} what={() => ({ rules: finished })} />
            <FileButton
              label={t('load-rules')}
              onText={(text, name) =>
                host
                  .ask('ruleSets.keep', { rules: parseRules(text, name.replace(/\.\w+$/, '')) })
                  .then(askToOpen)
              }
              onProblem={setProblem}
            />
            {edited && edited.name !== finished.name && (
              <Button
                label={t('rename-rules', { name: ruleSetName(edited.name) })}
                onClick={() => attempt(() => rename(edited))}
              />
            )}
          </div>
          <p class="faint" role="status">
            {isKept && t('rules-kept', { name: ruleSetName(finished.name) })}
            {isUnsaved &&
              (replaces ? t('save-replaces', { name: ruleSetName(replaces) }) : t('rules-unsaved'))}
          </p>
        </section>
        {wanted && (
          <Sheet title={t('house-rules')} onClose={() => setWanted(undefined)}>
            <p>{t('drop-form-question', { name: ruleSetName(wanted.name) })}</p>
            <div class="actions">
              <Button label={t('drop-form-no')} primary onClick={() => setWanted(undefined)} />
              <Button label={t('drop-form-yes')} onClick={() => open(wanted)} />
            </div>
          </Sheet>
        )}
        <RuleSetList
          sets={sets}
          onEdit={askToOpen}
          // Another set may come by that name, and Save must not replace it.
          onDelete={(name) => name === invention.editing && invent({ editing: '' })}
        />
        <PasteLink />
      </div>
      <PositionEditor
        table={view.state}
        invention={invention}
        sets={sets}
        formRules={finished}
        onChange={invent}
        onPlay={async (game) =>
          start(game.rules === finished ? { ...game, rules: await toPlay() } : game)
        }
        onLayout={(seeds) => change({ ...rules, seeds })}
      />
    </div>
  );
}
