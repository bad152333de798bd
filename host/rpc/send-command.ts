import { Failure } from '../base/errors.ts';
import type { PlayArea } from '../controls/play-area.ts';
import type { Command, Moment } from '../table/table.ts';

/** Sends a page's command through the controls. Rejects with a `Failure` if it is refused. */
export async function sendCommand(
  { controls }: Pick<PlayArea, 'controls'>,
  command: Command,
  seen?: Moment,
): Promise<void> {
  const outcome = await controls.send(command, { via: 'app', seen });
  if (!outcome.ok) throw new Failure(outcome.reason);
}
