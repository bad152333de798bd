import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { BoardView } from '../../../app/board/board-view.tsx';
import { say, t } from '../../../app/language.ts';
import { pageRegion } from '../../../app/language-choice.ts';
import { positionOf } from '../../../app/position.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { phrase } from '../../../base/phrase.ts';
import { playerName } from '../../../table/player-name.ts';
import { describeResult } from '../../../words/narration.ts';
import { rulesTitle } from '../../../words/rules.ts';
import type { ListedGame } from '../game-shelf.ts';
import { PlayerNames } from './player-names.tsx';

interface GameTileProps {
  readonly game: ListedGame;
  onDelete(): void;
}

export function GameTile({ game, onDelete }: GameTileProps): JSX.Element {
  const id = useId();
  return (
    <li class="card tile saved-game">
      {'state' in game && (
        <div class="board-picture thumbnail" aria-hidden="true">
          <BoardView seeds={positionOf(game.state).seeds} />
        </div>
      )}
      <h3 id={id}>
        {'state' in game ? (
          <a href={`#/games/${game.id}`}>
            <GameTitle game={game} />
          </a>
        ) : (
          <GameTitle game={game} />
        )}
      </h3>
      <GameFacts game={game} />
      {game.current ? (
        <b class="tile-end">{t('game-current')}</b>
      ) : (
        <Button
          label={t('delete-game')}
          class="tile-end"
          aria-describedby={id}
          onClick={onDelete}
        />
      )}
    </li>
  );
}

export function GameTitle({ game }: { readonly game: ListedGame }): JSX.Element {
  if ('state' in game) return <PlayerNames seats={game.state.seats} />;
  return <>{t(game.damaged ? 'game-damaged' : 'game-unopened')}</>;
}

/** How it ended or why it will not open, and when it began. */
export function GameFacts({ game }: { readonly game: ListedGame }): JSX.Element {
  const when =
    game.started &&
    new Date(game.started).toLocaleString(pageRegion(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  if (!('state' in game))
    return (
      <>
        <p class="problem">{say(game.problem)}</p>
        <p class="faint">{when}</p>
      </>
    );
  const { seats, rules, ply } = game.state;
  const result = describeResult(positionOf(game.state), (side) => playerName(seats[side].name));
  return (
    <>
      <p>{say(result ?? phrase('unfinished-after', { ply }))}</p>
      {game.loss && <p class="problem">{say(game.loss)}</p>}
      <p class="faint">{[say(rulesTitle(rules)), when].filter(Boolean).join(' · ')}</p>
    </>
  );
}
