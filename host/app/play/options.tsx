import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { abilities, tell } from '../host.ts';
import * as preferences from '../preferences.ts';
import { say } from '../speech.ts';
import { type Store, useStore } from '../store.ts';
import { Choice, Slider, Toggle } from '../ui/fields.tsx';
import { Sheet } from '../ui/sheet.tsx';

/** A dragged slider moves more often than the host wants to hear. */
const SEND_AFTER_MS = 80;

export function Options({
  view,
  onClose,
}: {
  readonly view: TableView;
  onClose(): void;
}): JSX.Element {
  const { control, board } = useStore(abilities) ?? {};
  const { connection, brightness, pace } = view;
  const flag = (label: string, store: Store<'on' | 'off'>, then?: () => void): JSX.Element => (
    <Toggle
      label={label}
      value={useStore(store) === 'on'}
      onChange={(on) => {
        store.set(on ? 'on' : 'off');
        then?.();
      }}
    />
  );
  const workbench = flag('Show the workbench: the serial lines, live', preferences.workbench);
  return (
    <Sheet title="Options" onClose={onClose}>
      <Choice
        label="The board lies"
        value={useStore(preferences.lie)}
        options={[
          ['auto', 'As suits'],
          ['across', 'Across'],
          ['longways', 'Longways'],
        ]}
        onChange={(lie) => preferences.lie.set(lie)}
      />
      {flag('Face both players, for a tablet that lies between them', preferences.faceBoth)}
      {flag('Say the moves aloud', preferences.speech, () => say(english(view.prompt)))}
      {control && (
        <div class="pair">
          {brightness !== null && (
            <HostSlider type="brightness" label="Brightness" value={brightness} min={5} max={100} />
          )}
          <HostSlider type="pace" label="Pace" value={pace} min={25} max={400} />
        </div>
      )}
      {control && (board === 'simulator' || board === 'serial') && workbench}
      <p class="faint">
        {!connection
          ? 'There is no board at this host.'
          : connection.state === 'connected'
            ? `The board is connected (${connection.path}).`
            : connection.problem
              ? english(connection.problem)
              : 'Looking for the board…'}
      </p>
    </Sheet>
  );
}

interface HostSliderProps {
  readonly type: 'brightness' | 'pace';
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

function HostSlider({ type, label, value, min, max }: HostSliderProps): JSX.Element {
  const [percent, setPercent] = useState<number>();
  useEffect(() => {
    if (percent === undefined) return undefined;
    const timer = setTimeout(() => tell(type, { percent }), SEND_AFTER_MS);
    return () => clearTimeout(timer);
  }, [percent]);
  return (
    <Slider
      label={label}
      value={percent ?? value}
      shown={`${percent ?? value}%`}
      min={min}
      max={max}
      step={5}
      onChange={setPercent}
    />
  );
}
