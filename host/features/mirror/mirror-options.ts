// Whether a table is mirrored, and where. Every start asks, so this file loads nothing slow.
import { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Broker } from '../../mqtt/client/address.ts';
import type { BrokerContext, BrokerOptions } from '../../mqtt/client/broker-options.ts';
import { brokerFrom, isEmbedded } from '../../mqtt/client/choose-broker.ts';
import type { Settings } from '../../store/settings-keys.ts';

export interface MirrorOptions {
  /** The table's name on the broker. */
  readonly table?: string;
  /** Obey commands from anyone on the broker. */
  readonly control?: boolean;
  readonly homeAssistant?: boolean;
  readonly discoveryPrefix?: string;
  /** Let other devices reach an embedded broker. */
  readonly lan?: boolean;
}

/** Gives nothing if no broker is named. Throws an `InputError` for an option that would then do nothing. */
export function brokerToMirrorOn(
  options: BrokerOptions,
  mirror: MirrorOptions,
  hasRemoteSeat: boolean,
  context: BrokerContext & { readonly settings: Pick<Settings, 'home assistant'> },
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
  if (hasRemoteSeat) throw new InputError(phrase('remote-needs-broker'));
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
