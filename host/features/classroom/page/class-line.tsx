import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { freshStarts } from '../../../app/fresh-start.ts';
import { sayWithNames, t } from '../../../app/language.ts';
import { currentView, host } from '../../../app/link/host.ts';
import type { ReplyTo } from '../../../app/link/host-api.ts';
import type { LiveView } from '../../../app/link/host-link.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { route } from '../../../app/route.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { type Phrase, paragraph, phrase, verbatim } from '../../../base/phrase.ts';
import { namesSheet } from './newcomers.ts';
import { isUnnamed, peopleAt } from './pupil-picker.tsx';
import { RoundSheet, whoPlays } from './round-sheet.tsx';
import { strayingOf } from './straying.ts';
import { useSentGame } from './use-sent-game.ts';

interface Line {
  readonly words: Phrase;
  readonly offer?: { readonly label: string; use(): unknown };
}

/** Below Play, at a table in a class: what the game on the board has to do with the class, and what to do next. */
export function ClassLine(): JSX.Element | null {
  const view = currentView.value;
  const notices = useAnswer('pupil.notices', {}).value;
  /** The round whose games are shown. */
  const [shown, show] = useState<number>();
  const close = (): void => show(undefined);
  useSentGame(close);
  useEffect(close, [freshStarts.value]);
  const line = view && notices && !route.value[0] && lineFor(view, notices);
  if (!line) return null;
  const { words, offer } = line;
  const round = notices.pairings[0]?.round;
  return (
    <section class="class-line" aria-label={t('class-line')}>
      <p role="status">{sayWithNames(words)}</p>
      {offer && (
        <Button
          label={offer.label}
          primary
          onClick={() => {
            dropSecondTap();
            offer.use();
          }}
        />
      )}
      {round && <Button label={t('round-games', { round })} onClick={() => show(round)} />}
      {round && round === shown && (
        <RoundSheet round={round} pairings={notices.pairings} state={view.state} onClose={close} />
      )}
    </section>
  );
}

function lineFor(
  { state, turn }: LiveView,
  { pairings, sent }: ReplyTo<'pupil.notices'>,
): Line | undefined {
  const hasEnded = turn.winner !== null;
  const playing = pairings.find(({ id }) => id === state.inClass?.pairing);
  const waiting = pairings.find(({ here, done }) => here && !done);
  // A result is in before its last seeds have landed.
  if (playing && !hasEnded && (!playing.done || state.over)) {
    const { round, first, table, here } = playing;
    const words = paragraph(
      phrase('round-game', { round, pair: whoPlays(playing) }),
      state.ply === 0 && phrase('round-starts', { name: verbatim(first) }),
      state.ply > 0 && table && !here && phrase('round-also-at', { table: verbatim(table.title) }),
    );
    return { words };
  }
  if (waiting && waiting !== playing)
    return {
      words: phrase('round-game-waits', { pair: whoPlays(waiting) }),
      offer: {
        label: t('round-go-back'),
        use: () => host.tell('pupil.playPairing', { pairing: waiting.id }),
      },
    };
  if (playing) return { words: phrase('round-game-over', { round: playing.round }) };
  if (hasEnded && peopleAt(state.seats).some((side) => isUnnamed(state.seats[side])))
    return {
      words: phrase('result-unnamed'),
      offer: { label: t('say-who-played'), use: () => (namesSheet.value = 'claiming') },
    };
  if (strayingOf(state, sent, undefined))
    return {
      words: phrase('sent-game-left'),
      offer: { label: t('sent-game-start'), use: () => host.tell('pupil.playSentGame', {}) },
    };
  if (state.inClass?.pairing && !hasEnded) return { words: phrase('round-is-gone') };
  return pairings.some(({ done }) => !done) ? { words: phrase('game-not-in-round') } : undefined;
}
