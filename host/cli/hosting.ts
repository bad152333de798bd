// What `sim` and `play` share: a table that this host decides.
import { InputError } from '../base/errors.ts';
import { SIDES } from '../engine/index.ts';
import type { Broker } from '../mqtt/address.ts';
import type { AttachedBoard } from '../session/board.ts';
import type { Settings } from '../store/settings-keys.ts';
import type { Wall } from '../web/parts.ts';
import { boardInfoOf } from './board-info.ts';
import { brokerAt, isEmbedded } from './broker.ts';
import type { Context } from './context.ts';
import type { GameFlags, MirrorFlags } from './flags.ts';
import { openTable } from './local-game.ts';
import { startSession } from './session.ts';

export async function hostGame(
  context: Context,
  flags: GameFlags & MirrorFlags,
  attached: AttachedBoard,
  endsWithInput: boolean,
): Promise<void> {
  const { lifetime, settings, home, kind, notices } = context;
  const broker = brokerFor(flags, settings);
  const table = openTable(lifetime, { flags, settings, home, kind, say: notices.say });
  const board = boardInfoOf(context, attached);
  let wall: (() => Wall) | undefined;
  if (broker) {
    const { startMirroring } = await import('./mirroring.ts');
    wall = await startMirroring(context, { flags, broker, table, board });
  } else if (Object.values(table.state.startSeats).some((player) => player.kind === 'remote')) {
    notices.say('This game has a remote player, who can come back only if you add --mqtt.');
  }
  await startSession(context, { flags, table, attached, boardInfo: board, wall, endsWithInput });
}

function brokerFor(
  flags: GameFlags & MirrorFlags,
  settings: Settings,
): Broker | 'embedded' | undefined {
  const address = flags.mqtt ?? settings.mqtt;
  if (address !== undefined)
    return isEmbedded(address) ? 'embedded' : brokerAt(address, flags, settings);
  const needs = {
    'A remote player': SIDES.some((side) => (flags[side] ?? settings[side]) === 'remote'),
    '--mqtt-control': flags.mqttControl,
    '--home-assistant': flags.homeAssistant,
    '--table': flags.table,
  };
  const [needy] = Object.entries(needs).find(([, given]) => given) ?? [];
  if (needy) throw new InputError(`${needy} needs a broker. Add --mqtt URL, or --mqtt embedded.`);
  return undefined;
}
