// Puts a local table on a broker.

import { randomBytes } from 'node:crypto';
import type { Phrase } from '../base/phrase.ts';
import type { Broker } from '../mqtt/address.ts';
import { BrokerClient } from '../mqtt/broker-client.ts';
import { HomeAssistant } from '../mqtt/home-assistant.ts';
import { formatInvite } from '../mqtt/invite.ts';
import { Mirror } from '../mqtt/mirror.ts';
import { topicOf } from '../mqtt/topics.ts';
import { openBrokerSocket } from '../node/mqtt/socket.ts';
import { systemClock } from '../node/system-clock.ts';
import { loadIdentity } from '../store/identity.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { HostedTable } from '../table/table.ts';
import type { Wall } from '../web/parts.ts';
import { english } from '../words/english.ts';
import { localBroker } from './broker.ts';
import type { Context } from './context.ts';
import type { GameFlags, MirrorFlags } from './flags.ts';
import { wallOn } from './wall.ts';

export interface MirroringOptions {
  readonly flags: GameFlags & MirrorFlags;
  readonly broker: Broker | 'embedded';
  readonly table: HostedTable;
  readonly board: BoardInfo;
}

/** Gives the way to the other tables on that broker. */
export async function startMirroring(
  context: Context,
  options: MirroringOptions,
): Promise<() => Wall> {
  const { lifetime, home, kind, settings, notices } = context;
  const { flags, table, board } = options;
  const say = (message: Phrase): void => notices.say(english(message));
  const clock = systemClock;
  const identity = loadIdentity({
    home,
    kind,
    newKeys: flags.new ?? false,
    randomBytes,
    say,
  });
  const name = flags.table ?? settings.table ?? identity.table;
  const { broker, url } =
    options.broker === 'embedded'
      ? await embed(context, flags)
      : { broker: options.broker, url: options.broker.url };

  const guests = Object.values(table.state.startSeats).filter((player) => player.kind === 'remote');
  const keys = new Map(guests.map(({ number }) => [number, identity.keys[number === 1 ? 0 : 1]]));
  const bus = new BrokerClient({
    broker,
    clock,
    openSocket: openBrokerSocket,
    randomBytes,
    say,
    will: { topic: topicOf(name, 'availability'), payload: 'offline' },
  });
  const control = flags.mqttControl ?? settings['mqtt control'];
  lifetime.start(bus);
  lifetime.start(new Mirror({ bus, clock, randomBytes, name, table, board, keys, control, say }));
  if (flags.homeAssistant ?? settings['home assistant']) {
    const dimmable = board.brightness !== undefined;
    lifetime.start(new HomeAssistant(bus, clock, { name, control, dimmable }));
  }

  notices.share({
    title: 'To watch from another terminal:',
    text: `sowlight watch --mqtt ${url} --table ${name}`,
    urgent: options.broker === 'embedded',
  });
  for (const guest of guests) {
    const invite = formatInvite({
      url,
      table: name,
      player: guest.number,
      key: keys.get(guest.number) ?? '',
    });
    notices.share({
      title: `Give this to ${guest.name}, and to nobody else:`,
      text: `sowlight join ${invite}`,
      urgent: true,
    });
  }
  // Tables on different brokers never meet, and nothing else would say why.
  if (options.broker === 'embedded' && broker.url !== localBroker().url) {
    notices.share({
      title: 'The usual port is taken, so this broker is separate. To share one there, use:',
      text: `--mqtt ${localBroker().url}`,
    });
  }
  return wallOn(lifetime, bus);
}

async function embed(
  { lifetime }: Context,
  { lan = false }: MirrorFlags,
): Promise<{ broker: Broker; url: string }> {
  const { startBroker } = await import('../node/mqtt/embedded.ts');
  const { localUrl, url, close } = await startBroker({ lan, port: localBroker().port });
  lifetime.onEnd(close);
  return { broker: { url: localUrl, query: '' }, url };
}
