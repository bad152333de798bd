import { createPrivateKey, X509Certificate } from 'node:crypto';
import { InputError, messageOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { ClientCertificate } from '../../mqtt/client/address.ts';

/** TLS would throw in the middle of connecting, or quietly show no certificate at all. */
export function checkClientCertificate(
  certificate: ClientCertificate,
  paths: { readonly cert: string; readonly key: string },
): void {
  const { cert, key, passphrase = '' } = certificate;
  const unusable = (error: unknown): Phrase =>
    phrase('certificate-unusable', { path: paths.cert, why: messageOf(error) });
  const shown = orRefuse(() => new X509Certificate(cert), unusable);
  const secret = orRefuse(
    () => createPrivateKey({ key, passphrase }),
    () => phrase(key.includes('ENCRYPTED') ? 'key-locked' : 'key-damaged', { path: paths.key }),
  );
  if (!shown.checkPrivateKey(secret)) throw new InputError(phrase('key-of-another', paths));
  // Loaded here, so that a start with no certificate does not wait for it.
  orRefuse(() => process.getBuiltinModule('node:tls').createSecureContext(certificate), unusable);
}

function orRefuse<T>(attempt: () => T, why: (error: unknown) => Phrase): T {
  try {
    return attempt();
  } catch (error) {
    throw new InputError(why(error));
  }
}
