import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../language.ts';
import { host } from '../link/host.ts';
import { pageClock } from '../page-clock.ts';
import { Slider } from './fields.tsx';

/** A dragged slider moves more often than the host wants to hear. */
const SEND_AFTER_MS = 80;

interface HostSliderProps {
  readonly type: 'brightness' | 'pace';
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

/** A percentage that the host applies as it is dragged. */
export function HostSlider({ type, value, ...range }: HostSliderProps): JSX.Element {
  const [percent, setPercent] = useState<number>();
  useEffect(() => {
    if (percent === undefined) return undefined;
    return pageClock.after(SEND_AFTER_MS, () => host.tell(`play.${type}`, { percent }));
  }, [percent]);
  // Once the host agrees, the slider follows it again, since another screen may change the value.
  useEffect(() => {
    if (value === percent) setPercent(undefined);
  }, [value]);
  return (
    <Slider
      {...range}
      label={t(`option-${type}`)}
      value={percent ?? value}
      shown={t('percentage', { percent: percent ?? value })}
      step={5}
      onChange={setPercent}
    />
  );
}
