import type { JSX } from 'preact';
import type { TableView } from '../../web/messages.ts';
import { momentOf, tell } from '../host.ts';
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
export function urgentTools(view: TableView): Tool[] {
  const {
    state,
    here,
    interaction: { activity },
  } = view;
  const seen = momentOf(view);
  if (state.choosing) {
    return [
      { label: 'South starts', key: 's', use: () => tell('first', { side: 'south', seen }) },
      { label: 'North starts', key: 't', use: () => tell('first', { side: 'north', seen }) },
    ];
  }
  if (activity.type === 'chore' && activity.owed) {
    return [
      { label: 'Done', key: 'd', primary: true, use: () => tell('done', { all: false, seen }) },
      { label: 'All seeds are right', key: 'a', use: () => tell('done', { all: true, seen }) },
    ];
  }
  const maySwap = state.canSwap && state.toMove && here.includes(state.toMove);
  return maySwap
    ? [
        {
          label: 'Swap sides',
          key: 's',
          primary: true,
          use: () => tell('command', { command: 'swap', seen }),
        },
      ]
    : [];
}
