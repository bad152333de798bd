import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { go } from '../../../app/route.ts';
import { Button, Form, Problem } from '../../../app/ui/fields.tsx';
import { NameField } from '../../../app/ui/name-field.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import { verbatim } from '../../../base/phrase.ts';
import { SIDES, type Side } from '../../../engine/index.ts';
import { playerName } from '../../../table/player-name.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { cleanName } from '../../../text/names.ts';
import { useSentGame } from './use-sent-game.ts';
import './classroom.css';

/** At a table in a class: its name, which leads to a form for that and the players' names. */
export function TableBadge(): JSX.Element | null {
  const view = host.view.value;
  const control = host.abilities.value?.control;
  const connection = useAnswer('pupil.connection', {}).value;
  const [open, setOpen] = useState(false);
  useSentGame(go);
  const title = view?.state.inClass?.title;
  if (!view || title === undefined || !control) return null;
  return (
    <>
      <button
        type="button"
        class={connection?.teacherInReach ? 'table-badge in-reach' : 'table-badge'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <bdi>{title}</bdi>
        <span>{t('names-title')}</span>
      </button>
      {open && <NamesSheet state={view.state} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

interface NamesSheetProps {
  readonly state: Snapshot;
  readonly title: string;
  onClose(): void;
}

function NamesSheet({ state: { seats }, title, onClose }: NamesSheetProps): JSX.Element {
  const form = useId();
  const { problem, attempt } = useAttempts();
  const [typed, setTyped] = useState<Partial<Record<Side | 'title', string>>>({});
  const people = SIDES.filter((side) => seats[side].kind === 'human');
  const save = async (): Promise<void> => {
    const newTitle = cleanName(typed.title ?? '');
    if (newTitle) await host.ask('pupil.retitle', { title: newTitle });
    for (const side of people) {
      const name = cleanName(typed[side] ?? '');
      if (name) await host.ask('play.rename', { player: seats[side].number, name });
    }
    onClose();
  };
  const field = (key: Side | 'title', label: string, name: string): JSX.Element => (
    <NameField
      key={key}
      label={label}
      value={typed[key] ?? name}
      worded={key === 'title' ? verbatim : playerName}
      onChange={(text) => setTyped({ ...typed, [key]: text })}
    />
  );
  const foot = (
    <>
      <Problem reason={problem} />
      <Button label={t('save-names')} type="submit" form={form} primary />
    </>
  );
  return (
    <Sheet title={t('names-title')} foot={foot} onClose={onClose}>
      <Form id={form} onSubmit={() => attempt(save)}>
        {field('title', t('field-table-name'), title)}
        {people.map((side) => field(side, t('field-player-name', { side }), seats[side].name))}
      </Form>
    </Sheet>
  );
}
