import type { Duplex } from 'node:stream';
import type { Aedes, AuthenticateError, Client } from 'aedes';
import type { Clock } from '../../base/clock.ts';
import { Signal } from '../../base/signal.ts';
import {
  Admissions,
  claimsAnothersTable,
  type Pass,
  type Rejection,
} from '../../features/classroom/admission.ts';
import { tidyKey } from '../../features/classroom/class-key.ts';
import type { KeyFile } from '../../features/classroom/key-file.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { sameSecret } from '../http/guard.ts';
import { createBroker } from './broker.ts';

const MAX_SUBSCRIPTIONS = 50;
/**
 * Keys are checked in turn, with this pause after a wrong one. To try them all takes over a year,
 * and a right one behind the 300 connections that the server allows waits 3 s.
 */
const WRONG_KEY_PAUSE_MS = 10;
/** For the CONNACK. */
const RETURN_CODES: Readonly<Record<Rejection | 'wrong-key', number>> = {
  'not-its-table': 2,
  full: 3,
  'wrong-key': 5,
};

export interface ClassBroker {
  /** The teacher's own way in, which nothing limits. */
  readonly bus: Bus;
  accept(stream: Duplex): void;
  close(): Promise<void>;
}

interface Caller {
  readonly stream: Duplex;
  willTopic?: string;
  pass?: Pass;
  subscriptions: number;
}

/** A broker only for those who have the class's key, on which each table can publish only as itself. */
export async function createClassBroker(keys: KeyFile, clock: Clock): Promise<ClassBroker> {
  const callers = new WeakMap<Client, Caller>();
  const admissions = new Admissions((topic) => bus.publish(topic, '', { retain: true }));
  let turns = Promise.resolve();
  const broker = await createBroker({
    preConnect(client, packet, done) {
      Object.assign(callers.get(client) ?? {}, { willTopic: packet.will?.topic });
      // A kept session would gather messages for a client that may never return.
      packet.clean = true;
      done(null, true);
    },
    authenticate(client, username, password, done) {
      const refuse = (why: keyof typeof RETURN_CODES): void => {
        const refusal = Object.assign(new Error(why), { returnCode: RETURN_CODES[why] });
        done(refusal as AuthenticateError, false);
      };
      turns = turns.then(async () => {
        const caller = callers.get(client);
        if (!caller || caller.stream.destroyed) return done(null, false);
        const applicant = { willTopic: caller.willTopic, password: password?.toString() };
        if (!sameSecret(tidyKey(username ?? ''), keys.key)) {
          // The key would not help a host that is only mirrored, so it is not asked for one.
          refuse(claimsAnothersTable(applicant) ? 'not-its-table' : 'wrong-key');
          return new Promise<void>((resolve) => clock.after(WRONG_KEY_PAUSE_MS, resolve));
        }
        const pass = admissions.admit(applicant);
        if (typeof pass === 'string') return refuse(pass);
        caller.pass = pass;
        caller.stream.once('close', pass.surrender);
        return done(null, true);
      });
    },
    maySubscribe(client) {
      const caller = callers.get(client);
      return caller?.pass !== undefined && ++caller.subscriptions <= MAX_SUBSCRIPTIONS;
    },
    mayPublish: (client, topic, retain) =>
      Boolean(client && callers.get(client)?.pass?.mayPublish(topic, retain)),
  });
  const bus = busInside(broker.aedes);
  const streams = new Set<Duplex>();
  keys.renewals.subscribe(() => {
    for (const stream of streams) stream.destroy();
  });
  return {
    bus,
    accept(stream) {
      streams.add(stream.once('close', () => streams.delete(stream)));
      callers.set(broker.accept(stream), { stream, subscriptions: 0 });
    },
    close: broker.close,
  };
}

/** It is given nothing that was retained, so subscribe before the first client comes. */
function busInside(aedes: Aedes): Bus {
  const nothing = (): void => {};
  return {
    connected: true,
    connections: new Signal(),
    drains: new Signal(),
    subscribe: (filter, listener) =>
      aedes.subscribe(
        filter,
        ({ topic, payload }, next) => {
          listener({ topic, payload: payload.toString(), retained: false });
          next();
        },
        nothing,
      ),
    publish: (topic, text, { retain = false } = {}) =>
      aedes.publish(
        { cmd: 'publish', topic, payload: Buffer.from(text), qos: 0, dup: false, retain },
        nothing,
      ),
  };
}
