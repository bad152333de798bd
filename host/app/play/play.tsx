import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { abilities, momentOf, tell } from '../host.ts';
import { workbench } from '../preferences.ts';
import { useStore } from '../store.ts';
import { LiveTable } from './live-table.tsx';
import { NewGame } from './new-game.tsx';
import { Options } from './options.tsx';
import { type Tool, Tools, urgentTools } from './tools.tsx';
import type { LiveView } from './use-travel.ts';
import { Words } from './words.tsx';
import { WorkbenchCard } from './workbench.tsx';
import './play.css';

export function Play({ view }: { readonly view: LiveView }): JSX.Element {
  const { control, hosted, board } = useStore(abilities) ?? {};
  const [sheet, setSheet] = useState<'new' | 'options'>();
  const close = (): void => setSheet(undefined);
  const benched =
    useStore(workbench) === 'on' && control && (board === 'simulator' || board === 'serial');
  const playing = control && (hosted || view.here.length > 0);
  const options = { label: 'Options', key: 'o', use: () => setSheet('options') };
  return (
    <div class={benched ? 'beside' : 'alone'}>
      <div class="play">
        <LiveTable view={view} compact={benched} />
        <Words view={view} />
        <Tools
          tools={playing ? [...playersTools(view, () => setSheet('new')), options] : [options]}
        />
      </div>
      {benched && <WorkbenchCard />}
      {sheet === 'new' && <NewGame view={view} onClose={close} />}
      {sheet === 'options' && <Options view={view} onClose={close} />}
    </div>
  );
}

function playersTools(view: LiveView, openNewGame: () => void): Tool[] {
  const { state, here } = view;
  const seen = momentOf(view);
  const ownTurn = state.toMove !== null && here.includes(state.toMove) && !state.choosing;
  // Asking for a plain new game is how the other player's request is agreed to.
  const asked =
    state.request?.command.type === 'new' &&
    here.every((side) => state.seats[side].number !== state.request?.by);
  return [
    ...urgentTools(view),
    {
      label: 'Undo',
      key: 'u',
      enabled: state.ply > 0,
      use: () => tell('command', { command: 'undo', seen }),
    },
    {
      label: 'Redo',
      key: 'r',
      enabled: state.undone !== '',
      use: () => tell('command', { command: 'redo', seen }),
    },
    { label: 'Hint', key: 'h', enabled: ownTurn, use: () => tell('hint', { seen }) },
    {
      label: 'New game',
      key: 'n',
      primary: state.over || asked,
      use: asked ? () => tell('new', { game: {}, seen }) : openNewGame,
    },
  ];
}
