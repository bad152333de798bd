import type { JSX } from 'preact';
import { InputError } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import { phrase } from '../../base/phrase.ts';
import { parseRecord, wasPlayed } from '../../table/record.ts';
import { t } from '../language.ts';
import { useHost } from '../link/context.ts';
import { go } from '../route.ts';
import { FileButton } from '../ui/files.tsx';

export interface ImportedGame {
  readonly id: string;
  /** What the file lacks, or may lack. */
  readonly notice: Phrase | undefined;
}

interface ImportButtonProps {
  onImport(game: ImportedGame): void;
  onProblem(reason: Phrase | undefined): void;
}

export function ImportButton({ onImport, onProblem }: ImportButtonProps): JSX.Element {
  const host = useHost();
  const send = async (written: string): Promise<void> => {
    // Only the sound part is sent: as JSON, a tail of NULs could outgrow a message.
    const { text, state, loss } = parseRecord(written);
    if (loss && !wasPlayed(state)) throw new InputError(loss);
    const { game: id } = await host.ask('import', { record: text });
    const { position, plies } = state.game;
    const unfinished = position.toMove
      ? phrase('imported-unfinished', { ply: plies.length })
      : undefined;
    onImport({ id, notice: loss ?? unfinished });
    go('games', id);
  };
  return <FileButton label={t('import-game')} onText={send} onProblem={onProblem} />;
}
