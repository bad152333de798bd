import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sayWithNames, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import type { ReplyTo } from '../../../app/link/host-api.ts';
import { ConfirmSheet } from '../../../app/ui/confirm-sheet.tsx';
import { Problem } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import { type Phrase, phrase, verbatim } from '../../../base/phrase.ts';
import type { Snapshot } from '../../../table/snapshot.ts';

type Pairing = ReplyTo<'pupil.notices'>['pairings'][number];

interface RoundSheetProps {
  readonly round: number;
  readonly pairings: readonly Pairing[];
  readonly state: Snapshot;
  onClose(): void;
}

export function whoPlays({ first, second }: Pairing): Phrase {
  return phrase('round-pair', { first: verbatim(first), second: verbatim(second) });
}

function placeOf({ done, here, table }: Pairing): Phrase {
  if (done) return phrase('round-pair-done');
  if (here) return phrase('round-pair-here');
  return table
    ? phrase('round-pair-at', { table: verbatim(table.title) })
    : phrase('round-pair-free');
}

/** The games of the round, from which pupils pick theirs. */
export function RoundSheet({ round, pairings, state, onClose }: RoundSheetProps): JSX.Element {
  const { problem, attempt } = useAttempts();
  const [pickedId, setPicked] = useState<string>();
  const picked = pairings.find(({ id, done }) => id === pickedId && !done);
  const isOnBoard = ({ id }: Pairing): boolean => id === state.inClass?.pairing;
  const warningsFor = (pairing: Pairing): Phrase[] =>
    [
      pairing.table &&
        !pairing.here &&
        phrase('round-takes', { table: verbatim(pairing.table.title) }),
      state.ply > 0 && !state.over && phrase('round-leaves'),
    ].filter((warning) => !!warning);
  const play = ({ id }: Pairing): Promise<void> =>
    host.ask('pupil.playPairing', { pairing: id }).then(onClose);
  const pick = (pairing: Pairing): void => {
    if (isOnBoard(pairing)) onClose();
    else if (warningsFor(pairing).length > 0) setPicked(pairing.id);
    else void attempt(() => play(pairing));
  };
  return (
    <>
      <Sheet title={t('round-games', { round })} onClose={onClose}>
        <p>{t('round-how')}</p>
        <Problem reason={problem} />
        <div class="pair round-games">
          {pairings.map((pairing) => (
            <button
              key={pairing.id}
              type="button"
              disabled={pairing.done}
              onClick={() => pick(pairing)}
            >
              {sayWithNames(whoPlays(pairing))} <small>{sayWithNames(placeOf(pairing))}</small>
            </button>
          ))}
        </div>
      </Sheet>
      {picked && (
        <ConfirmSheet
          title={t('round-confirm')}
          label={t('round-play-here')}
          action={() => play(picked)}
          onClose={() => setPicked(undefined)}
        >
          {[whoPlays(picked), ...warningsFor(picked)].map((line) => (
            <p key={line.code}>{sayWithNames(line)}</p>
          ))}
        </ConfirmSheet>
      )}
    </>
  );
}
