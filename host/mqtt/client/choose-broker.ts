// Which broker, and how to get in. Nothing here loads the MQTT client until it is wanted.
import { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Caller } from '../../context/context.ts';
import type { Platform } from '../../context/platform.ts';
import { type Broker, isEncrypted, parseBroker, sameBroker } from './address.ts';
import type { BrokerClient } from './broker-client.ts';
import type { BrokerContext, BrokerOptions } from './broker-options.ts';
import type { LastWill } from './broker-socket.ts';
import { readAuthority, readClientCertificate, refuseTlsFlags } from './tls-files.ts';

interface ClientParts extends Pick<Caller, 'say' | 'brokerTrouble'> {
  readonly platform: Pick<Platform, 'clock' | 'randomBytes' | 'brokers'>;
}

export function isEmbedded(address: string): boolean {
  return address.trim().toLowerCase() === 'embedded';
}

/** With no address in the options or the settings, it is the one that a host here would embed. */
export function brokerFrom(options: BrokerOptions, context: BrokerContext): Broker {
  const { platform, settings } = context;
  const { address = settings.mqtt ?? 'embedded' } = options;
  const broker = parseBroker(isEmbedded(address) ? platform.brokers.localUrl() : address);
  const username = broker.username ?? options.username;
  if (broker.password !== undefined && !username)
    throw new InputError(phrase('password-needs-user'));
  const password = broker.password ?? (username ? options.password : undefined);
  if (!isEncrypted(broker.url)) {
    refuseTlsFlags(options);
    return { ...broker, username, password };
  }
  const ca = readAuthority(options, context);
  const certificate = readClientCertificate(options, context);
  return { ...broker, username, password, ca, certificate };
}

/** Anyone can write an invite, so its broker gets no credentials unless the user has named it too. */
export function invitedBroker(
  address: string,
  options: BrokerOptions,
  context: BrokerContext & Pick<Caller, 'say'>,
): Broker {
  if (options.address !== undefined) return brokerFrom(options, context);
  const { settings, say } = context;
  const broker = parseBroker(address);
  if (isSetting(broker, settings.mqtt)) return brokerFrom({ ...options, address }, context);
  if (broker.password !== undefined && !broker.username)
    throw new InputError(phrase('password-needs-user'));
  if (!isEncrypted(broker.url)) {
    refuseTlsFlags(options);
    return { ...broker, unnamed: true };
  }
  if (options.cert ?? options.key) say(phrase('certificate-withheld', { url: broker.url }));
  return { ...broker, unnamed: true, ca: readAuthority(options, context) };
}

function isSetting(broker: Broker, setting = ''): boolean {
  try {
    return sameBroker(broker, parseBroker(setting));
  } catch {
    // It is missing, or `embedded`, or no address.
    return false;
  }
}

/** A client that is not yet started, so that subscriptions can be made first. */
export async function brokerClient(
  broker: Broker,
  { platform, say, brokerTrouble: trouble }: ClientParts,
  will?: LastWill,
): Promise<BrokerClient> {
  const { clock, randomBytes, brokers } = platform;
  const [client, openSocket] = await Promise.all([import('./broker-client.ts'), brokers.sockets()]);
  return new client.BrokerClient({ broker, clock, openSocket, randomBytes, say, trouble, will });
}
