import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import type { ReplyTo } from '../../../app/link/host-api.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { Button, Problem, RadioGroup, Toggle } from '../../../app/ui/fields.tsx';
import { HostSlider } from '../../../app/ui/host-slider.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import {
  type BuildChoice,
  buildOf,
  capAfter,
  darkCurrent,
  INPUT_KINDS,
  mayHaveOwnSupply,
} from '../../../board-setup/power.ts';
import { PIECES } from '../../../controls/settings.ts';

export function BoardSettingsButton(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { value, problem } = useAnswer('setup.settings', {});
  if (!hasFeature('setup')) return null;
  return (
    <>
      <Button label={t('board-settings')} onClick={() => setOpen(true)} />
      {open && value && (
        <BoardSettingsSheet board={value} outage={problem} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface BoardSettingsProps {
  readonly board: ReplyTo<'setup.settings'>;
  readonly outage: Phrase | undefined;
  onClose(): void;
}

function BoardSettingsSheet({ board, outage, onClose }: BoardSettingsProps): JSX.Element {
  const { connected, stored, withoutFlags } = board;
  const { brightness, maxMilliamps: capNow } = withoutFlags.wiring;
  const [edited, setEdited] = useState<BuildChoice>();
  const [confirmed, setConfirmed] = useState(false);
  const { problem, setProblem, attempt } = useAttempts();
  const choice = edited ?? { ...buildOf(withoutFlags), pieces: withoutFlags.pieces };
  const cap = capAfter(withoutFlags, choice);
  // A tick is for one cap on one board, and the next to be plugged in may be another.
  useEffect(() => setConfirmed(false), [cap, capNow, connected]);
  useEffect(() => setProblem(undefined), [connected, edited]);

  const obstacle = outage ?? (connected ? undefined : phrase('board-settings-unplugged'));
  const slider = <HostSlider type="brightness" value={brightness} min={5} max={100} />;
  if (!stored)
    return (
      <Sheet title={t('board-settings')} onClose={onClose}>
        <p role="status">{say(obstacle ?? phrase('board-settings-no-wiring'))}</p>
        {!obstacle && slider}
      </Sheet>
    );

  const isStored =
    choice.pieces === stored.pieces &&
    cap === stored.wiring.maxMilliamps &&
    !board.hasUnsavedBrightness;
  const dark = darkCurrent(withoutFlags.wiring);
  const raises = cap > capNow;
  const foot = (
    <>
      {raises && (
        <Toggle label={t('board-settings-confirm')} value={confirmed} onChange={setConfirmed} />
      )}
      <p role="status">
        <b>{t('board-settings-cap', { cap })}</b>{' '}
        {!obstacle && t(isStored ? 'board-settings-stored' : 'board-settings-not-stored')}
      </p>
      <Problem reason={obstacle ?? problem} />
      <Button
        label={t('setup-notice-store')}
        primary
        disabled={obstacle !== undefined || (raises && !confirmed) || (isStored && !board.hasFlags)}
        onClick={() => attempt(() => host.ask('setup.choose', { ...choice, confirmed }))}
      />
    </>
  );
  return (
    <Sheet title={t('board-settings')} foot={foot} onClose={onClose}>
      {board.hasFlags && <p class="faint">{t('board-settings-flags')}</p>}
      <BuildFields
        choice={choice}
        asksSupply={mayHaveOwnSupply(withoutFlags.wiring)}
        onChange={setEdited}
      />
      {cap <= dark && <p class="problem">{t('setup-cap-dark', { cap, dark })}</p>}
      {slider}
    </Sheet>
  );
}

interface BuildFieldsProps {
  readonly choice: BuildChoice;
  readonly asksSupply: boolean;
  onChange(choice: BuildChoice): void;
}

/** Buttons cannot sense seeds, so choosing either of the two moves the other field. */
function BuildFields({ choice, asksSupply, onChange }: BuildFieldsProps): JSX.Element {
  const clash = ({ inputs, pieces }: BuildChoice): boolean =>
    inputs === 'buttons' && pieces === 'sensed';
  const change = (next: BuildChoice, way: Partial<BuildChoice>): void =>
    onChange(clash(next) ? { ...next, ...way } : next);
  return (
    <>
      <RadioGroup
        label={t('board-settings-pieces')}
        value={choice.pieces}
        options={PIECES.map((pieces) => [pieces, phrase(`board-settings-${pieces}`)])}
        onChange={(pieces) => change({ ...choice, pieces }, { inputs: 'infrared' })}
      />
      <RadioGroup
        label={t('board-settings-inputs')}
        value={choice.inputs}
        options={INPUT_KINDS.map((inputs) => [inputs, phrase(`board-settings-${inputs}`)])}
        onChange={(inputs) => change({ ...choice, inputs }, { pieces: 'seeds' })}
      />
      {asksSupply && (
        <Toggle
          label={t('board-settings-supply')}
          value={choice.ownSupply}
          onChange={(ownSupply) => onChange({ ...choice, ownSupply })}
        />
      )}
    </>
  );
}
