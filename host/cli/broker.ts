import { InputError } from '../base/errors.ts';
import { type Broker, parseBroker } from '../mqtt/address.ts';
import { homeFolder } from '../node/files/home.ts';
import { readBytes } from '../node/files/read.ts';
import type { Settings } from '../store/settings-keys.ts';
import { printable } from '../store/text-file.ts';
import type { BrokerFlags } from './flags.ts';

const USUAL_PORT = 1883;

/** Where `--mqtt embedded` listens first, and where others look if they are told nothing. */
export function localBroker(): { readonly port: number; readonly url: string } {
  const port = Number(process.env.SOWLIGHT_MQTT_PORT || USUAL_PORT);
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw new InputError('SOWLIGHT_MQTT_PORT must be a whole number from 1 to 65535.');
  return { port, url: `mqtt://127.0.0.1:${port}` };
}

export function isEmbedded(address: string): boolean {
  return address.trim().toLowerCase() === 'embedded';
}

/** Credentials in the address come before those in the environment. */
export function brokerAt(address: string, flags: BrokerFlags, settings: Settings): Broker {
  const broker = parseBroker(isEmbedded(address) ? localBroker().url : address);
  const { SOWLIGHT_MQTT_USERNAME: username, SOWLIGHT_MQTT_PASSWORD: password } = process.env;
  const secure = /^(mqtts|wss):/.test(broker.url);
  if (flags.mqttCa !== undefined && !secure)
    throw new InputError('--mqtt-ca needs an encrypted address: one with mqtts:// or wss://.');
  const saved = secure ? settings['mqtt ca'] : undefined;
  const caFile = flags.mqttCa ?? (saved && homeFolder().pathOf(saved));
  return {
    ...broker,
    username: broker.username ?? (username || undefined),
    password: broker.password ?? (broker.username || username ? password : undefined),
    ca: caFile === undefined ? undefined : readCertificates(caFile),
  };
}

function readCertificates(path: string): string {
  // An error about the file would repeat the address, password and all.
  if (path.includes('://'))
    throw new InputError("--mqtt-ca takes a file. Give the broker's address with --mqtt.");
  const text = readBytes(path).toString();
  if (text.includes('-----BEGIN CERTIFICATE-----')) return text;
  throw new InputError(
    `${printable(path)} holds no certificate. Give the authority's .crt or .pem file.`,
  );
}
