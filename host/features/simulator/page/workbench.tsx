import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { pageRegion } from '../../../app/language-choice.ts';
import { host } from '../../../app/link/host.ts';
import { workbench } from '../../../app/preferences.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { Button, Toggle } from '../../../app/ui/fields.tsx';
import type { Traffic } from '../../../board/serial/wire.ts';
import { pitsOfGesture } from '../../../controls/charger.ts';
import { GESTURES, type Gesture } from '../../../controls/hands/gestures.ts';
import type { TrafficNews } from '../traffic-feed.ts';
import './workbench.css';

const LINES_SHOWN = 18;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
/** Light frames, heartbeats and their answers, which would push everything else out of sight. */
const ROUTINE = /^(>[LPH]|<A) /;

export function WorkbenchCard({ alone }: { readonly alone: boolean }): JSX.Element {
  const [lines, setLines] = useState<readonly Traffic[]>([]);
  const [link, setLink] = useState<TrafficNews>();
  const [everything, setEverything] = useState(false);
  const [greeted, setGreeted] = useState<{ readonly at: Date; readonly reopened: boolean }>();
  useEffect(
    () =>
      host.follow('workbench.traffic', (message) => {
        const fresh = message.lines.filter(({ line }) => everything || !ROUTINE.test(line));
        setLines((old) => [...old, ...fresh].slice(-LINES_SHOWN));
        setLink(message);
        for (const { line } of message.lines)
          if (/^<[IO] /.test(line)) setGreeted({ at: new Date(), reopened: line.startsWith('<O') });
      }),
    [everything],
  );
  // The game need not be as it was after a time on the charger.
  const wasAway = useRef(false);
  if (alone) wasAway.current = true;

  const charge = (): void => {
    dropSecondTap();
    void host.tell('simulator.cable', { action: 'charge' });
    // On a phone the board is a screen above.
    document.querySelector('.play')?.scrollIntoView();
  };

  const { health, plugged = null } = link ?? {};
  return (
    <section class="card" aria-label={t('workbench-title')}>
      <div class="card-head">
        <h2>{t('workbench-title')}</h2>
        <Button label={t('close')} onClick={() => (workbench.value = 'off')} />
      </div>
      {alone ? (
        <GestureButtons />
      ) : (
        <pre class="serial-lines" translate={false}>
          {lines.map(({ direction, line }, index) => (
            <span key={index} class={direction}>
              {line}
            </span>
          ))}
        </pre>
      )}
      <p role="status">
        {greeted &&
          !alone &&
          t(greeted.reopened && !wasAway.current ? 'workbench-reopened' : 'workbench-greeted', {
            time: greeted.at.toLocaleTimeString(pageRegion()),
          })}
      </p>
      <Toggle label={t('workbench-everything')} value={everything} onChange={setEverything} />
      {health && (
        <p class="faint">
          {t('workbench-health', {
            lines: health.lines,
            damaged: health.badLines,
            resent: health.resends,
            ms: health.roundTripMs?.toLocaleString(pageRegion(), TENTHS) ?? '–',
          })}
        </p>
      )}
      {plugged !== null && !alone && (
        <div class="actions">
          <Button
            label={plugged ? t('workbench-unplug') : t('workbench-plug')}
            onClick={() => host.tell('simulator.cable', { action: plugged ? 'unplug' : 'plug' })}
          />
          <Button
            label={t('workbench-reset')}
            disabled={!plugged}
            onClick={() => host.tell('simulator.cable', { action: 'reset' })}
          />
          <Button label={t('workbench-charge')} onClick={charge} />
        </div>
      )}
    </section>
  );
}

/** A mouse cannot hold two pits. */
function GestureButtons(): JSX.Element {
  return (
    <fieldset class="actions" aria-label={t('workbench-gestures')}>
      {(Object.keys(GESTURES) as Gesture[]).map((gesture) => (
        <Button
          key={gesture}
          label={t('workbench-gesture', {
            gesture,
            first: GESTURES[gesture][0],
            second: GESTURES[gesture][1],
          })}
          onClick={() => host.tell('simulator.press', { hollows: pitsOfGesture(gesture) })}
        />
      ))}
    </fieldset>
  );
}
