import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { edition } from '../../../app/edition.ts';
import { say, t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import * as preferences from '../../../app/preferences.ts';
import { go } from '../../../app/route.ts';
import { ShareButton } from '../../../app/share/share-button.tsx';
import { speak } from '../../../app/speech.ts';
import { Button, RadioGroup, Toggle } from '../../../app/ui/fields.tsx';
import { HostSlider } from '../../../app/ui/host-slider.tsx';
import { Licences } from '../../../app/ui/licences.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { phrase } from '../../../base/phrase.ts';
import { withoutVerdict } from '../../../engine/index.ts';
import type { TableView } from '../../../rpc/table-view.ts';
import { stateFrom } from '../../../table/snapshot.ts';
import { InviteButton } from '../../invites/page/index.ts';
import { BoardSettingsButton } from '../../setup/page/index.ts';
import { ResignButtons } from './resign.tsx';
import './sheets.css';

export function OptionsSheet({
  view,
  onClose,
  onKeys,
}: {
  readonly view: TableView;
  onClose(): void;
  onKeys(): void;
}): JSX.Element {
  const control = host.abilities.value?.control;
  const [forMakers, setForMakers] = useState(false);
  const { connection, simulated } = view;
  const hasRealBoard = connection !== null && !simulated;
  if (forMakers)
    return (
      <Sheet key="makers" title={t('for-makers')} onClose={onClose}>
        <div class="options">
          <BoardOptions view={view} />
        </div>
      </Sheet>
    );
  return (
    <Sheet title={t('options')} onClose={onClose}>
      {control && <ResignButtons view={view} onDone={onClose} />}
      <div class="options">
        {flag(t('option-speech'), preferences.speech, () => speak(view.prompt))}
        {flag(t('option-face-both'), preferences.faceBoth)}
        {control && <HostSlider type="pace" value={view.pace} min={25} max={400} />}
        <RadioGroup
          label={t('option-lie')}
          value={preferences.boardDirection.value}
          options={[
            ['auto', phrase('lie-auto')],
            ['across', phrase('lie-across')],
            ['longways', phrase('lie-longways')],
          ]}
          onChange={(chosen) => (preferences.boardDirection.value = chosen)}
        />
        {preferences.low.value && preferences.boardDirection.value === 'longways' && (
          <p class="faint">{t('too-low-for-longways')}</p>
        )}
        <div class="actions">
          <ShareButton
            label={t('share-position')}
            what={() => ({
              rules: view.state.rules,
              position: withoutVerdict(stateFrom(view.state).game).position,
            })}
          />
          <InviteButton />
        </div>
        {hasRealBoard && <BoardOptions view={view} />}
        <div class="small-print">
          <Button label={t('keys')} class="quiet for-keyboards" onClick={onKeys} />
          {edition.OptionsTool && <edition.OptionsTool />}
          {control && !hasRealBoard && (
            <Button label={t('for-makers')} class="quiet" onClick={() => setForMakers(true)} />
          )}
          <Licences />
        </div>
      </div>
    </Sheet>
  );
}

/** What concerns the hardware, real or simulated. */
function BoardOptions({ view }: { readonly view: TableView }): JSX.Element {
  const { connection, brightness, simulated } = view;
  return (
    <>
      <p class="faint">
        {!connection
          ? t('no-board-at-host')
          : connection.state === 'connected'
            ? t('board-connected-at', {
                path: simulated ? phrase('simulator-path') : connection.path,
              })
            : say(connection.problem ?? phrase('still-looking-for-board'))}
      </p>
      {host.abilities.value?.control && brightness !== null && (
        <HostSlider type="brightness" value={brightness} min={5} max={100} />
      )}
      {hasFeature('workbench') && flag(t('option-workbench'), preferences.workbench)}
      <div class="actions">
        <BoardSettingsButton />
        {simulated && edition.extraPages?.some(({ path }) => path === 'board') && (
          <Button label={t('rehearsal-title')} onClick={() => go('board', 'rehearsal')} />
        )}
      </div>
    </>
  );
}

function flag(label: string, preference: Signal<'on' | 'off'>, then?: () => void): JSX.Element {
  return (
    <Toggle
      label={label}
      value={preference.value === 'on'}
      onChange={(on) => {
        preference.value = on ? 'on' : 'off';
        then?.();
      }}
    />
  );
}
