import type { HostLink } from '../../../app/link/host-link.ts';
import { InputError } from '../../../base/errors.ts';
import { type ParsedRecord, parseRecord, wasPlayed } from '../../../table/record.ts';
import type { Imported } from '../game-import.ts';

/** Gives what became of the game at the host. Rejects with a `Failure`. */
export async function sendRecord(
  host: Pick<HostLink, 'ask'>,
  written: string,
): Promise<Imported & { readonly record: ParsedRecord }> {
  const record = parseRecord(written);
  if (record.loss && !wasPlayed(record.state)) throw new InputError(record.loss);
  // Only the sound part is sent: as JSON, a tail of NULs could outgrow a message.
  return { ...(await host.ask('games.import', { record: record.text })), record };
}
