import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { Broker } from './address.ts';
import type { BrokerErrorCode } from './broker-socket.ts';

/** CONNACK's return codes for a bad user name or password, and for "not authorised". */
const REFUSALS: readonly unknown[] = [4, 5];

const CAUSES = [
  ['ECONNREFUSED', 'broker-not-listening'],
  ['ENOTFOUND', 'broker-no-such-host'],
  ['EAI_AGAIN', 'broker-no-lookup'],
  ['ERR_TLS_CERT_ALTNAME_INVALID', 'broker-certificate-misnamed'],
  ['CERT_HAS_EXPIRED', 'broker-certificate-expired'],
] as const;

export function isRefusal(code: BrokerErrorCode | undefined): boolean {
  return REFUSALS.includes(code);
}

/** Waiting will not cure it, so it is worth telling even in the middle of an outage. */
export function needsAPerson(code: BrokerErrorCode | undefined): boolean {
  return isRefusal(code) || /CERT|UNABLE_TO_VERIFY/.test(String(code));
}

export function brokerProblem(
  { url, username }: Broker,
  code: BrokerErrorCode | undefined,
): Phrase {
  if (isRefusal(code))
    return phrase(username ? 'broker-wrong-password' : 'broker-wants-password', { url });
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(String(code)))
    return phrase('broker-certificate-untrusted', { url });
  return phrase(CAUSES.find(([known]) => known === code)?.[1] ?? 'broker-silent', { url });
}
