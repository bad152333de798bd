import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../base/phrase.ts';
import { phrase } from '../../base/phrase.ts';
import type { SavedGame } from '../../web/messages.ts';
import { describeResult } from '../../words/narration.ts';
import { rulesTitle } from '../../words/rules.ts';
import { BoardView } from '../board/board-view.tsx';
import { say, t } from '../language.ts';
import { useHost } from '../link/context.ts';
import type { LiveView } from '../link/host-link.ts';
import { useObservable } from '../observable.ts';
import { positionOf } from '../position.ts';
import { go, route } from '../route.ts';
import { Problem } from '../ui/fields.tsx';
import { FileButton } from '../ui/files.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { PlayerNames } from './player-names.tsx';
import { ReviewPage } from './review.tsx';
import './games.css';

const PAGE = 12;
const MOST = 192;

export function GamesPage({ view }: { readonly view: LiveView }): JSX.Element {
  const [, id] = useObservable(route);
  return id ? <ReviewPage key={id} id={id} view={view} /> : <Shelf />;
}

function Shelf(): JSX.Element {
  const host = useHost();
  const [limit, setLimit] = useState(PAGE);
  const [importProblem, setImportProblem] = useState<Phrase>();
  const { value: games, problem } = useAnswer(() => host.ask('games', { limit }), limit);
  return (
    <div class="shelf">
      <div class="card-head">
        <h2>{t('saved-games')}</h2>
        <FileButton
          label={t('import-game')}
          onText={async (record) => go('games', (await host.ask('import', { record })).game)}
          onProblem={setImportProblem}
        />
      </div>
      <Problem reason={importProblem ?? problem} />
      {games?.length === 0 && <p>{t('no-saved-games-yet')}</p>}
      <ul class="tiles">
        {games?.map((game) => (
          <Tile key={game.id} game={game} />
        ))}
      </ul>
      {games?.length === limit && limit < MOST && (
        <button type="button" onClick={() => setLimit(2 * limit)}>
          {t('older-games')}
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
        <BoardView seeds={position.seeds} lie={{ longways: false, nearest: 'south' }} />
      </div>
      <h3>
        <a href={`#/games/${id}`}>
          <PlayerNames seats={seats} />
        </a>
      </h3>
      <p>
        {say(
          describeResult(position, (side) => seats[side].name) ??
            phrase('unfinished-after', { ply }),
        )}
      </p>
      <p class="faint">{[say(rulesTitle(rules)), when].filter(Boolean).join(' · ')}</p>
    </li>
  );
}
