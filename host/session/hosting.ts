// A table that this host decides.

import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { SessionContext } from '../context/context.ts';
import { SIDES } from '../engine/index.ts';
import { heldOnCharger } from '../features/simulator/held-table.ts';
import type { Broker } from '../mqtt/client/address.ts';
import { brokerFrom, isEmbedded } from '../mqtt/client/choose-broker.ts';
import { openTable } from '../resume/local-game.ts';
import { takeOverFrom } from '../resume/take-over.ts';
import type { BoardInfo } from '../table/board-info.ts';
import { guestsOf } from '../table/table.ts';
import type { AttachedBoard } from './board.ts';
import type { OpenedTable } from './opened-table.ts';
import type { BrokerOptions, HostRole, SessionOptions } from './options.ts';

export async function hostTable(
  role: HostRole,
  options: SessionOptions,
  board: BoardInfo,
  { serial, emulated, markRead }: AttachedBoard,
  context: SessionContext,
): Promise<OpenedTable> {
  const { kind } = options.board;
  const { classPart } = role;
  const broker = classPart ? undefined : brokerFor(role, options.broker ?? {}, context);
  const local = openTable(role.game, classPart?.type === 'teacher' ? 'class' : kind, context, {
    // A tablet reloads by itself, and the teacher may not have seen the result yet.
    evenIfOver: classPart?.type === 'pupil',
  });
  const table = emulated ? heldOnCharger(local.table, emulated) : local.table;
  if (serial) takeOverFrom(serial, local, context, markRead);
  const saving = local.journal;
  if (classPart) {
    const { attendClass, teachClass } = await import('../features/classroom/in-class.ts');
    const opened = await (classPart.type === 'pupil'
      ? attendClass(classPart, local, board, context)
      : teachClass(classPart, local, context));
    return { ...opened, saving };
  }
  if (broker) {
    const { startMirroring } = await import('../features/mirror/mirroring.ts');
    return {
      ...(await startMirroring({ role, kind, broker, table, board }, context)),
      saving,
    };
  }
  if (role.choosesBroker) {
    const { ChosenBroker } = await import('../features/invites/chosen-broker.ts');
    const invites = new ChosenBroker({ role, kind, table, board }, context);
    context.lifetime.start(invites);
    return { table, invites, saving };
  }
  if (guestsOf(table.state).length > 0) context.say(phrase('remote-without-broker'));
  return { table, saving };
}

function brokerFor(
  { game, mirror = {} }: HostRole,
  options: BrokerOptions,
  context: SessionContext,
): Broker | 'embedded' | undefined {
  const { settings } = context;

  const address = options.address ?? settings.mqtt;
  if (address !== undefined) {
    if (mirror.discoveryPrefix && !(mirror.homeAssistant ?? settings['home assistant']))
      throw new InputError(phrase('prefix-needs-home-assistant'));
    // Even for the embedded broker, since this is what refuses a certificate that is of no use.
    const broker = brokerFrom(options, context);
    return isEmbedded(address) ? 'embedded' : broker;
  }
  if (SIDES.some((side) => (game[side] ?? settings[side]) === 'remote'))
    throw new InputError(phrase('remote-needs-broker'));
  const [flag] =
    Object.entries({
      '--mqtt-control': mirror.control,
      '--home-assistant': mirror.homeAssistant,
      '--table': mirror.table,
      '--discovery-prefix': mirror.discoveryPrefix,
      '--mqtt-ca': options.ca,
      '--mqtt-cert': options.cert,
      '--mqtt-key': options.key,
    }).find(([, value]) => value) ?? [];
  if (flag) throw new InputError(phrase('flag-needs-broker', { flag }));
  return undefined;
}
