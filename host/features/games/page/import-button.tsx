import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { go } from '../../../app/route.ts';
import { FileButton } from '../../../app/ui/files.tsx';
import { InputError } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { MAX_REQUEST_BYTES } from '../../../rpc/channel.ts';
import { isOgn } from '../../../table/ogn/is-ogn.ts';
import type { Imported } from '../game-import.ts';
import { importNotice, unfinishedNotice } from '../import-notice.ts';
import { sendRecord } from './import-record.ts';

const ENVELOPE_BYTES = 100;

export interface ImportedGame {
  readonly id: string;
  /** What became of the file, and what it lacks or may lack. */
  readonly notice: Phrase | undefined;
}

type Reply = Imported & Pick<ImportedGame, 'notice'>;

interface ImportButtonProps {
  onImport(game: ImportedGame): void;
  onProblem(reason: Phrase | undefined): void;
}

export function ImportButton({ onImport, onProblem }: ImportButtonProps): JSX.Element {
  const asRecord = async (written: string): Promise<Reply> => {
    const { record, ...imported } = await sendRecord(host, written);
    const unfinished = unfinishedNotice(imported.outcome, record.state.game);
    return { ...imported, notice: record.loss ?? unfinished };
  };
  const asOgn = (text: string): Promise<Reply> => {
    // As JSON, a file of bytes that are no text could outgrow a message.
    if (utf8ToBytes(JSON.stringify(text)).length > MAX_REQUEST_BYTES - ENVELOPE_BYTES)
      throw new InputError(phrase('not-plain-text'));
    return host.ask('games.importOgn', { text });
  };
  const send = async (text: string, name: string): Promise<void> => {
    const { game, outcome, notice } = await (isOgn(name, text) ? asOgn(text) : asRecord(text));
    const merged = importNotice(outcome);
    onImport({ id: game, notice: merged ? paragraph(merged, notice) : notice });
    go('games', game);
  };
  return <FileButton label={t('import-game')} onText={send} onProblem={onProblem} />;
}
