import type { JSX } from 'preact';
import type { TableView } from '../../web/messages.ts';
import { t } from '../language.ts';
import type { HostLink } from '../link/host-link.ts';
import { momentOf } from '../link/host-link.ts';
import { useShortcuts } from '../ui/shortcuts.ts';

export interface Tool {
  readonly label: string;
  readonly key: string;
  readonly enabled?: boolean;
  readonly primary?: boolean;
  use(): unknown;
}

/** A row of buttons, each with a key. One that cannot be used keeps its place and the focus. */
export function Tools({ tools }: { readonly tools: readonly Tool[] }): JSX.Element {
  useShortcuts((key) => tools.find((tool) => tool.key === key && tool.enabled !== false)?.use());
  return (
    <div class="tools">
      {tools.map(({ label, key, enabled = true, primary, use }) => (
        <button
          key={key}
          type="button"
          class={primary ? 'primary' : undefined}
          aria-keyshortcuts={key}
          aria-disabled={!enabled}
          onClick={() => enabled && use()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** What the game is waiting for, if that is not a move: seeds to be moved, a toss, or a swap. */
export function urgentTools(host: HostLink, view: TableView): Tool[] {
  const {
    state,
    here,
    interaction: { activity },
  } = view;
  const seen = momentOf(view);
  if (state.choosing) {
    return [
      {
        label: t('tool-south-starts'),
        key: 's',
        use: () => host.tell('first', { side: 'south', seen }),
      },
      {
        label: t('tool-north-starts'),
        key: 't',
        use: () => host.tell('first', { side: 'north', seen }),
      },
    ];
  }
  if (activity.type === 'chore' && activity.owed) {
    return [
      {
        label: t('tool-done'),
        key: 'd',
        primary: true,
        use: () => host.tell('done', { all: false, seen }),
      },
      { label: t('tool-all-done'), key: 'a', use: () => host.tell('done', { all: true, seen }) },
    ];
  }
  const maySwap = state.canSwap && state.toMove && here.includes(state.toMove);
  return maySwap
    ? [
        {
          label: t('tool-swap'),
          key: 's',
          primary: true,
          use: () => host.tell('command', { command: 'swap', seen }),
        },
      ]
    : [];
}
