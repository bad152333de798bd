import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { pageClock } from '../page-clock.ts';
import { useDoubleTaps } from '../ui/double-taps.ts';
import { Button } from '../ui/fields.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import './tools.css';

/** A finger that was on its way to what stood here before has landed by then. */
const SETTLE_MS = 500;

export interface Tool {
  readonly label: string;
  readonly key: string;
  readonly enabled?: boolean;
  /** Though it is not enabled, it is used, for the sake of the host's refusal. */
  readonly saysWhyNot?: boolean;
  readonly primary?: boolean;
  use(): unknown;
}

interface ToolsProps {
  readonly tools: readonly Tool[];
  /** For a row whose buttons come and go, or change their meaning: it differs whenever they do. */
  readonly contentsKey?: string;
  /** The row is there only at times. */
  readonly transient?: boolean;
}

/** A row of buttons, each with a key. One that cannot be used keeps its place and the focus. */
export function Tools({ tools, contentsKey, transient }: ToolsProps): JSX.Element {
  const settling = useSettling(contentsKey);
  const isSecondTap = useDoubleTaps();
  useShortcuts((key) => tools.find((tool) => tool.key === key && tool.enabled !== false)?.use());
  return (
    <div class={transient ? 'tools transient' : 'tools'}>
      {tools.map(({ label, key, enabled = true, saysWhyNot, primary, use }) => (
        <Button
          key={key}
          label={label}
          class={
            [primary && 'primary', enabled && settling && 'settling'].filter(Boolean).join(' ') ||
            undefined
          }
          aria-keyshortcuts={key}
          aria-disabled={!enabled || settling}
          onClick={(click) =>
            (enabled || saysWhyNot) && !settling && !isSecondTap(key, click) && use()
          }
        />
      ))}
    </div>
  );
}

function useSettling(contentsKey: string | undefined): boolean {
  const [, redraw] = useState(0);
  const last = useRef({ contentsKey, settling: false });
  if (last.current.contentsKey !== contentsKey) last.current = { contentsKey, settling: true };
  useEffect(
    () =>
      pageClock.after(SETTLE_MS, () => {
        if (last.current.contentsKey === contentsKey) last.current.settling = false;
        redraw((count) => count + 1);
      }),
    [last.current],
  );
  return last.current.settling;
}
