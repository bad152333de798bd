import { type Phrase, phrase } from '../../base/phrase.ts';
import { type Broker, isEncrypted } from './address.ts';
import type { BrokerErrorCode } from './broker-socket.ts';

/** CONNACK's return codes for a bad user name or password, and for "not authorised". */
const REFUSALS: readonly unknown[] = [4, 5];

// The alerts of RFC 8446, section 6. TLS 1.2 has none for a missing certificate, and OpenSSL sends
// the general one.
const HANDSHAKE_FAILURE = 'TLS_ALERT_40';
const CERTIFICATE_EXPIRED = 'TLS_ALERT_45';
/** Bad, unsupported, revoked or unknown certificate, unknown authority, access denied, bad signature, none. */
const CERTIFICATE_ALERTS: readonly unknown[] = [
  HANDSHAKE_FAILURE,
  CERTIFICATE_EXPIRED,
  ...[42, 43, 44, 46, 48, 49, 51, 116].map((alert) => `TLS_ALERT_${alert}`),
];

const CAUSES = [
  // CONNACK's "identifier rejected". Our ids are sound, and a class's broker means a table that is not a pupil's.
  [2, 'broker-refuses-table'],
  ['ECONNREFUSED', 'broker-not-listening'],
  ['ENOTFOUND', 'broker-no-such-host'],
  ['EAI_AGAIN', 'broker-no-lookup'],
  ['ERR_TLS_CERT_ALTNAME_INVALID', 'broker-certificate-misnamed'],
  ['CERT_HAS_EXPIRED', 'broker-certificate-expired'],
  // What a browser's WebSocket throws for ws:// on an HTTPS page, and for mqtt://.
  ['SecurityError', 'broker-forbidden'],
  ['SyntaxError', 'broker-not-for-browsers'],
] as const;

export function isRefusal(code: BrokerErrorCode | undefined): boolean {
  return REFUSALS.includes(code) || CERTIFICATE_ALERTS.includes(code);
}

/** Waiting will not cure it, so it is worth telling even in the middle of an outage. */
export function needsAPerson(code: BrokerErrorCode | undefined): boolean {
  return isRefusal(code) || /CERT|UNABLE_TO_VERIFY/.test(String(code));
}

export function brokerProblem(
  { url, username, certificate, unnamed }: Broker,
  code: BrokerErrorCode | undefined,
): Phrase {
  if (CERTIFICATE_ALERTS.includes(code)) {
    if (unnamed) return phrase('unnamed-broker-wants-certificate', { url });
    if (!certificate)
      return phrase(
        code === HANDSHAKE_FAILURE ? 'broker-ends-handshake' : 'broker-wants-certificate',
        { url },
      );
    return phrase(
      code === CERTIFICATE_EXPIRED ? 'client-certificate-expired' : 'client-certificate-refused',
      { url },
    );
  }
  if (isRefusal(code) && unnamed)
    return phrase('unnamed-broker-wants-password', { url, encrypted: isEncrypted(url) });
  if (isRefusal(code))
    return phrase(username ? 'broker-wrong-password' : 'broker-wants-password', { url });
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(String(code)))
    return phrase('broker-certificate-untrusted', { url });
  const cause = CAUSES.find(([known]) => known === code)?.[1];
  return phrase(cause ?? 'broker-silent', { url, encrypted: isEncrypted(url) });
}

/** If the silent broker is part of the Node host that served the page, that host is what has gone. */
export function blameServingHost(
  problem: Phrase | undefined,
  servingBroker: string | undefined,
): Phrase | undefined {
  return problem?.code === 'broker-silent' && problem.values?.url === servingBroker
    ? phrase('serving-host-silent')
    : problem;
}
