// Mosquitto's own clients, and our program, on a broker that lasts for one test.

import { execFileSync, spawn } from 'node:child_process';
import mqtt from 'mqtt';
import { expect, onTestFinished } from 'vitest';
import { startCli, waitFor } from '../cli/cli.ts';
import { startMosquitto } from './mosquitto.ts';

export async function openBroker(options = {}) {
  const broker = await startMosquitto(options);
  onTestFinished(() => broker.close());
  return broker;
}

/** A game with no board, at the table "kitchen" unless `args` name another. South starts. */
export function startHost(url, args = [], options = {}) {
  const game = ['--no-board', '--json', '--first', 'south'];
  return startCli(['play', ...game, '--mqtt', url, '--table', 'kitchen', ...args], options);
}

export function startWatcher(url, args = []) {
  return startCli(['watch', '--json', '--mqtt', url, '--table', 'kitchen', ...args]);
}

export function says(cli, text) {
  return waitFor(() => expect(cli.stderr).toMatch(text));
}

export async function inviteOf(host) {
  await says(host, /sowlight join \S+\n/);
  return /sowlight join (\S+)/.exec(host.stderr)?.[1] ?? '';
}

export function publish(broker, leaf, payload, args = []) {
  const topic = `sowlight/kitchen/${leaf}`;
  execFileSync('mosquitto_pub', [...broker.clientArgs, '-q', '1', '-t', topic, '-s', ...args], {
    input: typeof payload === 'string' ? payload : JSON.stringify(payload),
  });
}

/** Reads the topics of "kitchen" with `mosquitto_sub`. Resolves once it is subscribed. */
export async function subscribe(broker, args = []) {
  const options = [...broker.clientArgs, '-d', '-v', '-t', 'sowlight/kitchen/#', ...args];
  // Into a pipe, it would hold back the line that says that it has subscribed.
  const child = spawn('stdbuf', ['-oL', 'mosquitto_sub', ...options]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  await waitFor(() => expect(output).toContain('Subscribed'));
  const texts = (leaf) =>
    [...output.matchAll(new RegExp(`^sowlight/kitchen/${leaf} (.*)\n`, 'gm'))].map(
      ([, payload]) => payload,
    );
  const all = (leaf) => texts(leaf).map((text) => JSON.parse(text));
  return {
    texts,
    all,
    is: (availability) => waitFor(() => expect(texts('availability').at(-1)).toBe(availability)),
    /** Waits until the newest message on a topic has these fields, and gives it. */
    until: (leaf, fields = {}) =>
      waitFor(() => {
        const newest = all(leaf).at(-1);
        expect(newest).toBeDefined();
        expect(newest).toMatchObject(fields);
        return newest;
      }),
  };
}

/** An MQTT client that comes as a page does, by the host's `/mqtt`. */
export async function browsersClient(address, options) {
  const connected = await mqtt.connectAsync(`ws://${address}/mqtt`, {
    reconnectPeriod: 0,
    ...options,
  });
  onTestFinished(() => connected.endAsync(true));
  return connected.on('error', () => {});
}
