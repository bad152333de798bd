import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HostMessage, Traffic } from '../../web/messages.ts';
import { follow, messages, tell } from '../host.ts';
import { workbench } from '../preferences.ts';
import { Toggle } from '../ui/fields.tsx';

const LINES_SHOWN = 18;
/** Light frames, heartbeats and their answers, which would push everything else out of sight. */
const ROUTINE = /^(>[LPH]|<A) /;

export function WorkbenchCard(): JSX.Element {
  const [lines, setLines] = useState<readonly Traffic[]>([]);
  const [link, setLink] = useState<Extract<HostMessage, { type: 'workbench' }>>();
  const [everything, setEverything] = useState(true);
  useEffect(() => follow('workbench'), []);
  useEffect(
    () =>
      messages.subscribe((message) => {
        if (message.type !== 'workbench') return;
        const fresh = message.lines.filter(({ line }) => everything || !ROUTINE.test(line));
        setLines((old) => [...old, ...fresh].slice(-LINES_SHOWN));
        setLink(message);
      }),
    [everything],
  );

  const { health, plugged = null } = link ?? {};
  return (
    <section class="card" aria-label="Workbench">
      <div class="card-head">
        <h2>Workbench</h2>
        <button type="button" onClick={() => workbench.set('off')}>
          Close
        </button>
      </div>
      <pre class="serial-lines">
        {lines.map(({ direction, line }, index) => (
          <span key={index} class={direction}>
            {line}
          </span>
        ))}
      </pre>
      <Toggle label="Show lights and heartbeats too" value={everything} onChange={setEverything} />
      {health && (
        <p class="faint">
          {health.lines} lines from the board, {health.badLines} damaged, {health.resends} sent
          again. A round trip takes {health.roundTripMs?.toFixed(1) ?? '–'} ms.
        </p>
      )}
      {plugged !== null && (
        <div class="actions">
          <button
            type="button"
            onClick={() => tell('cable', { action: plugged ? 'unplug' : 'plug' })}
          >
            {plugged ? 'Unplug' : 'Plug in'}
          </button>
          <button
            type="button"
            disabled={!plugged}
            onClick={() => tell('cable', { action: 'reset' })}
          >
            Reset
          </button>
        </div>
      )}
    </section>
  );
}
