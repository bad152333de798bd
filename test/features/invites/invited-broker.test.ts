import { describe, expect, test } from 'vitest';
import { invitedBroker } from '../../../host/mqtt/client/choose-broker.ts';
import { brokerProblem } from '../../../host/mqtt/client/problems.ts';
import { english } from '../../../host/words/english.ts';
import { memoryFolder } from '../../support/store/memory-folder.ts';

const FILES = {
  'ca.crt': '-----BEGIN CERTIFICATE-----',
  'own.pem': '-----BEGIN CERTIFICATE-----\n-----BEGIN PRIVATE KEY-----',
};
const LOGIN = { username: 'ada', password: 'hush' };

function invited(address, { setting, ...options } = {}) {
  const home = memoryFolder();
  for (const [name, text] of Object.entries(FILES)) home.replace(name, text);
  const said = [];
  const broker = invitedBroker(
    address,
    { ...LOGIN, ...options },
    {
      platform: { home, files: home, brokers: { checkCertificate() {} } },
      settings: { mqtt: setting, 'mqtt ca': 'ca.crt', 'mqtt cert': 'own.pem' },
      say: (message) => said.push(english(message)),
    },
  );
  return { broker, said };
}

describe("an invite's broker", () => {
  test.each([
    ['mqtts://ours.example', undefined],
    ['mqtts://ours.example', 'embedded'],
    ['mqtts://ours.example', 'no address'],
    ['mqtts://theirs.example', 'mqtts://ours.example'],
    ['mqtts://ours.example.theirs.example', 'mqtts://ours.example'],
    ['mqtts://ours.example@theirs.example', 'mqtts://ours.example'],
    ['mqtts://ada@theirs.example', 'mqtts://ours.example'],
    ['mqtts://ours.example:8884', 'mqtts://ours.example'],
    ['mqtt://ours.example', 'mqtts://ours.example'],
    ['mqtt://ours.example:8883', 'mqtts://ours.example:8883'],
    ['ws://ours.example:443/mqtt', 'wss://ours.example/mqtt'],
    ['wss://ours.example/other', 'wss://ours.example/mqtt'],
    ['wss://ours.example/mqtt?to=other', 'wss://ours.example/mqtt'],
  ])('at %s gets no credentials when the setting is %s', (address, setting) => {
    const { broker } = invited(address, { setting });
    expect([broker.password, broker.certificate]).toEqual([undefined, undefined]);
    expect(broker.username === 'ada').toBe(address.includes('ada@'));
  });

  test.each([
    ['mqtts://ours.example', { setting: 'mqtts://ours.example' }],
    ['mqtts://ours.example', { setting: 'mqtts://Ours.Example:8883/' }],
    ['wss://ours.example/mqtt', { setting: 'wss://ours.example:443/mqtt' }],
    ['mqtt://theirs.example', { address: 'mqtts://ours.example' }],
  ])('at %s gets them, or gives way, when the user has named %o', (address, named) => {
    expect(invited(address, named).broker).toMatchObject({
      ...LOGIN,
      url: expect.stringContaining('s://ours.example'),
      certificate: { cert: FILES['own.pem'] },
    });
  });

  test('is still checked against our authority, and a certificate flag is said to be unused', () => {
    const { broker, said } = invited('wss://theirs.example', { cert: 'own.pem' });
    expect([broker.ca, broker.certificate]).toEqual([FILES['ca.crt'], undefined]);
    expect(said).toEqual([expect.stringMatching(/not used.*add --mqtt wss:\/\/theirs.example$/)]);
  });

  test.each([
    ['mqtts://theirs.example', 5, /add --mqtt mqtts:\/\/theirs.example and .*PASSWORD\.$/],
    ['ws://theirs.example', 4, /add --mqtt ws:\/\/theirs.example and .*not encrypted/],
    [
      'mqtts://theirs.example',
      'TLS_ALERT_116',
      /certificate.*add --mqtt mqtts:\/\/theirs.example /,
    ],
  ])('at %s, refusing with %s, is reported with the way to name it', (address, code, words) => {
    expect(english(brokerProblem(invited(address).broker, code))).toMatch(words);
  });
});
