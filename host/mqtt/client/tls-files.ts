// The certificates and the key for an encrypted broker, from flags or from the settings.

import { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { printable } from '../../store/text-file.ts';
import type { ClientCertificate } from './address.ts';
import type { BrokerContext, BrokerOptions } from './broker-options.ts';

const TLS_FILES = ['ca', 'cert', 'key'] as const;
type TlsFile = (typeof TLS_FILES)[number];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----/;
const PRIVATE_KEY = /-----BEGIN (\w+ )?PRIVATE KEY-----/;

interface PemFile {
  /** Fit for a message. */
  readonly path: string;
  readonly text: string;
}

/** For a broker without encryption. The settings' files are passed over, as they are for another. */
export function refuseTlsFlags(options: BrokerOptions): void {
  const given = TLS_FILES.find((file) => options[file] !== undefined);
  if (given) throw new InputError(phrase('flag-needs-encryption', { flag: `--mqtt-${given}` }));
}

function readPem(
  file: TlsFile,
  options: BrokerOptions,
  { platform, settings }: BrokerContext,
): PemFile | undefined {
  const folder = options[file] === undefined ? platform.home : platform.files;
  const name = options[file] ?? settings[`mqtt ${file}`];
  if (name === undefined) return undefined;
  // An error about the file would repeat the address, password and all, or the key itself.
  if (/:\/\/|-----BEGIN/.test(name))
    throw new InputError(phrase('flag-takes-file', { flag: `--mqtt-${file}` }));
  return {
    path: printable(folder.pathOf(name)),
    text: new TextDecoder().decode(folder.read(name)),
  };
}

export function readAuthority(options: BrokerOptions, context: BrokerContext): string | undefined {
  const ca = readPem('ca', options, context);
  if (ca && !CERTIFICATE.test(ca.text))
    throw new InputError(phrase('no-certificate', { path: ca.path }));
  return ca?.text;
}

export function readClientCertificate(
  options: BrokerOptions,
  context: BrokerContext,
): ClientCertificate | undefined {
  const read = (file: TlsFile): PemFile | undefined => readPem(file, options, context);
  const cert = read('cert');
  if (!cert) {
    if (read('key')) throw new InputError(phrase('key-needs-certificate'));
    return undefined;
  }
  if (!CERTIFICATE.test(cert.text))
    throw new InputError(phrase('no-client-certificate', { path: cert.path }));
  const key =
    options.key === undefined && PRIVATE_KEY.test(cert.text) ? cert : (read('key') ?? cert);
  if (!PRIVATE_KEY.test(key.text))
    throw new InputError(phrase('no-private-key', { path: key.path }));
  const certificate = { cert: cert.text, key: key.text, passphrase: options.keyPassword };
  context.platform.brokers.checkCertificate(certificate, { cert: cert.path, key: key.path });
  return certificate;
}
