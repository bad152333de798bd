import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sayWithNames, t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import { type LiveView, momentOf } from '../../../app/link/host-link.ts';
import { pageClock } from '../../../app/page-clock.ts';
import { go } from '../../../app/route.ts';
import { moodOf } from '../../../app/sound/cues.ts';
import { Avatar } from '../../../app/ui/avatar.tsx';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { useShortcuts } from '../../../app/ui/shortcuts.ts';
import { SIDES, type Side } from '../../../engine/index.ts';
import { recast } from '../../../table/opening.ts';
import { playerName } from '../../../table/player-name.ts';
import { isLevel, type Level, type Player } from '../../../table/table.ts';
import { Face, levelName } from '../../ladder/page/index.ts';
import type { Climb, Result } from '../result.ts';
import { Confetti } from './confetti.tsx';
import './result-card.css';

/** A finger that was on its way to a pit, or is tapping to skip, has landed by then. */
const SETTLE_MS = 800;

interface ResultCardProps {
  readonly view: LiveView;
  readonly result: Result;
  readonly climb: Climb | undefined;
  /** The game has ended just now, in sight. Only its first value counts. */
  readonly isFresh: boolean;
  onClose(): void;
}

/** The status line below the board tells a screen reader who has won, so this announces only the ladder's news. */
export function ResultCard({
  view,
  result,
  climb,
  isFresh,
  onClose,
}: ResultCardProps): JSX.Element {
  const { state } = view;
  const { title, why, comfort, request, rematch } = result;
  const [celebrates] = useState(isFresh);
  const [settled, setSettled] = useState(false);
  useEffect(() => pageClock.after(SETTLE_MS, () => setSettled(true)), []);
  useShortcuts((key) => key === 'escape' && onClose());
  const card = useRef<HTMLElement>(null);
  // Focus must not stay on a pit that the card covers, where Enter would start the next game.
  useLayoutEffect(() => {
    const [pit, section] = [document.activeElement as HTMLElement | null, card.current];
    if (pit?.closest('[data-hollow]')) section?.focus({ preventScroll: true });
    return () => {
      if (section?.contains(document.activeElement)) pit?.focus({ preventScroll: true });
    };
  }, []);

  const button = (
    content: ComponentChildren,
    use: () => unknown,
    attributes: JSX.IntrinsicElements['button'] = {},
  ): JSX.Element => (
    <button
      type="button"
      aria-disabled={!settled}
      {...attributes}
      onClick={() => {
        if (!settled) return;
        // A pit is about to lie under the finger.
        dropSecondTap();
        use();
      }}
    >
      {content}
    </button>
  );
  const mood = moodOf(view);
  const next = rematch && climb?.next;
  const leadsOn = next && mood === 'win';
  const note = request ?? climb?.news ?? comfort;
  return (
    <div class="result-place">
      <section ref={card} class={`card result ${mood}`} aria-label={t('result-card')} tabIndex={-1}>
        <h2>{sayWithNames(title)}</h2>
        <div class="result-players">
          {SIDES.map((side) => (
            <Standing key={side} view={view} side={side} />
          ))}
        </div>
        <div class="result-words">
          {why && (
            <p class={state.ending === 'resignation' ? 'result-reason' : 'faint'}>
              {sayWithNames(why)}
            </p>
          )}
          <p class="result-note" aria-live={request ? 'off' : 'polite'}>
            {note && sayWithNames(note)}
          </p>
        </div>
        <div class="result-buttons">
          {next &&
            button(
              <>
                <Face level={next} size="2.1rem" />
                {t('result-next', { name: levelName(next) })}
              </>,
              () => playAgain(view, next),
              { class: leadsOn ? 'result-next primary' : 'result-next' },
            )}
          {rematch === 'offered' &&
            button(t('result-rematch'), () => playAgain(view), {
              class: leadsOn ? undefined : 'primary',
            })}
          {hasFeature('games') &&
            host.abilities.value?.hosted &&
            state.ply > 0 &&
            button(t('result-review'), () => review(state.game))}
        </div>
        {button(
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="m6 6 12 12m0-12L6 18" />
          </svg>,
          onClose,
          {
            class: 'result-close',
            'aria-label': t('result-close'),
            title: t('result-close'),
            'aria-keyshortcuts': 'Escape',
          },
        )}
      </section>
      {celebrates && mood === 'win' && <Confetti />}
    </div>
  );
}

function Standing({
  view: { state, turn },
  side,
}: {
  readonly view: LiveView;
  readonly side: Side;
}): JSX.Element {
  const { name, kind } = state.seats[side];
  return (
    <p class={`result-player ${side}`}>
      <Avatar kind={kind} won={turn.winner === side} />
      <bdi>{sayWithNames(playerName(name))}</bdi>
      <b>{state.stores[SIDES.indexOf(side)]}</b>
      {turn.wins && <small>{t('result-games-won', { games: turn.wins[side] })}</small>}
    </p>
  );
}

/** If a `level` is given, it takes the computer's seat. */
function playAgain(view: LiveView, level?: Level): void {
  const { south, north } = view.state.seats;
  const seated = (player: Player): Player =>
    level && isLevel(player.kind) ? recast(player, level) : player;
  const game = level ? { seats: { south: seated(south), north: seated(north) } } : {};
  void host.tell('play.new', { game, seen: momentOf(view) });
}

/** A game that two hosts went on with is saved in a copy, under another id. */
async function review(game: string): Promise<void> {
  go('games', (await host.ask('play.savedAs', {}).catch(() => undefined)) ?? game);
}
