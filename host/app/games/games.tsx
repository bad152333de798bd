import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tellResult } from '../../library/telling.ts';
import type { SavedGame } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { rulesTitle } from '../../words/rules.ts';
import { Board } from '../board/board.tsx';
import { ask } from '../host.ts';
import type { LiveView } from '../play/use-travel.ts';
import { positionOf } from '../position.ts';
import { go, route } from '../route.ts';
import { useStore } from '../store.ts';
import { Problem } from '../ui/fields.tsx';
import { FileButton } from '../ui/files.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { ReviewPage } from './review.tsx';
import './games.css';

const PAGE = 12;
const MOST = 192;

export function Games({ view }: { readonly view: LiveView }): JSX.Element {
  const [, id] = useStore(route);
  return id ? <ReviewPage key={id} id={id} view={view} /> : <Shelf />;
}

function Shelf(): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const [importProblem, setImportProblem] = useState('');
  const { value: games, problem } = useAnswer(() => ask('games', { limit }), limit);
  return (
    <div class="shelf">
      <div class="card-head">
        <h2>Saved games</h2>
        <FileButton
          label="Import a game"
          onText={async (record) => go('games', (await ask('import', { record })).game)}
          onProblem={setImportProblem}
        />
      </div>
      <Problem>{importProblem || problem}</Problem>
      {games?.length === 0 && <p>Every game is saved as you play it. There are none yet.</p>}
      <ul class="tiles">
        {games?.map((game) => (
          <Tile key={game.id} game={game} />
        ))}
      </ul>
      {games?.length === limit && limit < MOST && (
        <button type="button" onClick={() => setLimit(2 * limit)}>
          Older games
        </button>
      )}
    </div>
  );
}

function Tile({ game: { id, started, state } }: { readonly game: SavedGame }): JSX.Element {
  const { seats, rules, ply } = state;
  const position = positionOf(state);
  const when =
    started &&
    new Date(started).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="card tile">
      <div class="thumbnail" aria-hidden="true">
        <Board seeds={position.seeds} lie={{ longways: false, nearest: 'south' }} />
      </div>
      <h3>
        <a href={`#/games/${id}`}>
          <bdi>{seats.south.name}</bdi> and <bdi>{seats.north.name}</bdi>
        </a>
      </h3>
      <p>{tellResult(position, (side) => seats[side].name) ?? `Unfinished, after move ${ply}.`}</p>
      <p class="faint">{[english(rulesTitle(rules)), when].filter(Boolean).join(' · ')}</p>
    </li>
  );
}
