// Puts a local table on a broker.

import type { SessionContext } from '../../context/context.ts';
import type { EmbeddedBroker, PublishLimit } from '../../context/platform.ts';
import type { Broker } from '../../mqtt/client/address.ts';
import { brokerClient } from '../../mqtt/client/choose-broker.ts';
import { formatInvite } from '../../mqtt/invite.ts';
import { Mirror } from '../../mqtt/mirror.ts';
import { sealedBy } from '../../mqtt/seal.ts';
import { topicOf } from '../../mqtt/topics.ts';
import type { Listing, OpenedTable } from '../../session/opened-table.ts';
import type { HostRole } from '../../session/options.ts';
import { loadIdentity } from '../../store/identity.ts';
import type { BoardKind } from '../../store/settings-keys.ts';
import type { BoardInfo } from '../../table/board-info.ts';
import type { HostedTable, Player } from '../../table/table.ts';
import { TableWall } from '../wall/wall.ts';
import { HomeAssistant } from './home-assistant.ts';

export interface Mirroring {
  readonly role: HostRole;
  readonly kind: BoardKind;
  readonly broker: Broker | 'embedded';
  readonly table: HostedTable;
  readonly board: BoardInfo;
}

export async function startMirroring(
  { role, kind, broker, table, board }: Mirroring,
  context: SessionContext,
): Promise<OpenedTable> {
  const { platform, settings, lifetime, say } = context;
  const { home, clock, randomBytes, brokers } = platform;
  const identity = loadIdentity({ home, kind, newKeys: role.game.new ?? false, randomBytes, say });
  const {
    table: name = settings.table ?? identity.table,
    control = settings['mqtt control'],
    homeAssistant = settings['home assistant'],
    discoveryPrefix: prefix = settings['discovery prefix'],
    lan = settings.lan,
  } = role.mirror ?? {};
  const embedded = broker === 'embedded';
  const { own, url, otherUrls, accept } = embedded
    ? await embed(lan, context)
    : { own: broker, url: broker.url, otherUrls: [], accept: undefined };

  const keyOf = (player: Player['number']): string => identity.keys[player === 1 ? 0 : 1];
  const keys = new Map(([1, 2] as const).map((player) => [player, keyOf(player)]));
  const bus = await brokerClient(own, context, {
    topic: topicOf(name, 'availability'),
    payload: 'offline',
  });
  lifetime.start(bus);
  const mirror = new Mirror({ bus, clock, randomBytes, name, table, board, keys, control, say });
  lifetime.start(mirror);
  const device = { name, prefix, control, dimmable: board.brightness !== undefined };
  if (homeAssistant) lifetime.start(new HomeAssistant(bus, clock, device, mirror.namesakes));

  // A proxy leads the whole world here, and `control` was meant for those who reach the broker's port.
  const guestsOnly: PublishLimit = (topic, payload) =>
    topic === topicOf(name, 'command') &&
    (!control || sealedBy(topic, payload, keys) !== undefined);
  const listing: Listing = {
    url,
    otherUrls,
    table: name,
    embedded,
    takenUrl: embedded && own.url !== brokers.localUrl() ? brokers.localUrl() : undefined,
    inviteFor: (player: Player['number']) =>
      formatInvite({ url, table: name, player, key: keyOf(player) }),
    keyOf,
    identity,
    bus,
    admit: accept && ((stream, proxied) => accept(stream, proxied ? guestsOnly : undefined)),
  };
  return { table, listing, wall: () => new TableWall(bus, clock) };
}

async function embed(
  lan: boolean,
  { platform, lifetime }: SessionContext,
): Promise<{ own: Broker } & Pick<EmbeddedBroker, 'url' | 'otherUrls' | 'accept'>> {
  const { localUrl, url, otherUrls, accept, close } = await platform.brokers.embed({ lan });
  lifetime.onEnd(close);
  return { own: { url: localUrl, query: '' }, url, otherUrls, accept };
}
