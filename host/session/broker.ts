// Which broker, and how to get in. Nothing here loads the MQTT client until it is wanted.
import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Broker } from '../mqtt/address.ts';
import { parseBroker } from '../mqtt/address.ts';
import type { BrokerClient } from '../mqtt/broker-client.ts';
import type { LastWill } from '../mqtt/broker-socket.ts';
import type { ReadableFolder } from '../store/home-folder.ts';
import { printable } from '../store/text-file.ts';
import type { BrokerOptions } from './options.ts';
import type { Surroundings } from './surroundings.ts';

export function isEmbedded(address: string): boolean {
  return address.trim().toLowerCase() === 'embedded';
}

/** With no address in the options or the settings, it is the one that a host here would embed. */
export function brokerFrom(options: BrokerOptions, { platform, settings }: Surroundings): Broker {
  const { address = settings.mqtt ?? 'embedded', username, password } = options;
  const broker = parseBroker(isEmbedded(address) ? platform.brokers.localUrl() : address);
  const secure = /^(mqtts|wss):/.test(broker.url);
  if (options.ca !== undefined && !secure) throw new InputError(phrase('ca-needs-encryption'));
  const [folder, ca] =
    options.ca === undefined ? [platform.home, settings['mqtt ca']] : [platform.files, options.ca];
  return {
    ...broker,
    username: broker.username ?? username,
    password: broker.password ?? (broker.username || username ? password : undefined),
    ca: secure && ca !== undefined ? readCertificates(folder, ca) : undefined,
  };
}

/** A client that is not yet started, so that subscriptions can be made first. */
export async function brokerClient(
  broker: Broker,
  { platform, say }: Surroundings,
  will?: LastWill,
): Promise<BrokerClient> {
  const { clock, randomBytes, brokers } = platform;
  const [client, openSocket] = await Promise.all([
    import('../mqtt/broker-client.ts'),
    brokers.sockets(),
  ]);
  return new client.BrokerClient({ broker, clock, openSocket, randomBytes, say, will });
}

function readCertificates(folder: ReadableFolder, name: string): string {
  // An error about the file would repeat the address, password and all.
  if (name.includes('://')) throw new InputError(phrase('ca-is-address'));
  const text = new TextDecoder().decode(folder.read(name));
  if (text.includes('-----BEGIN CERTIFICATE-----')) return text;
  throw new InputError(phrase('no-certificate', { path: printable(folder.pathOf(name)) }));
}
