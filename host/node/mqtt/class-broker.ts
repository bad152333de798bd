import type { Duplex } from 'node:stream';
import type { Aedes, AuthenticateError, Client } from 'aedes';
import { Signal } from '../../base/signal.ts';
import { Admissions, type Pass, type Rejection } from '../../classroom/admission.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { createBroker } from './broker.ts';

const MAX_SUBSCRIPTIONS = 50;
/** For the CONNACK. */
const RETURN_CODES: Readonly<Record<Rejection, number>> = {
  'name-taken': 2,
  full: 3,
  'wrong-key': 5,
};

export interface ClassBroker {
  /** The teacher's own way in, which nothing limits. */
  readonly bus: Bus;
  accept(stream: Duplex, fromPage: boolean): void;
  close(): Promise<void>;
}

interface Caller {
  readonly stream: Duplex;
  readonly fromPage: boolean;
  willTopic?: string;
  pass?: Pass;
  subscriptions: number;
}

/** A broker on which each table can publish only as itself. */
export async function createClassBroker(): Promise<ClassBroker> {
  const callers = new WeakMap<Client, Caller>();
  const admissions = new Admissions((topic) => bus.publish(topic, '', { retain: true }));
  const broker = await createBroker({
    preConnect(client, packet, done) {
      Object.assign(callers.get(client) ?? {}, { willTopic: packet.will?.topic });
      // A kept session would gather messages for a client that may never return.
      packet.clean = true;
      done(null, true);
    },
    authenticate(client, _, password, done) {
      const caller = callers.get(client);
      if (!caller || caller.stream.destroyed) return done(null, false);
      const { willTopic, fromPage, stream } = caller;
      const pass = admissions.admit({
        clientId: client.id,
        password: password?.toString(),
        willTopic,
        fromPage,
      });
      if (typeof pass === 'string') {
        const refusal = Object.assign(new Error(pass), { returnCode: RETURN_CODES[pass] });
        return done(refusal as AuthenticateError, false);
      }
      caller.pass = pass;
      stream.once('close', pass.surrender);
      return done(null, true);
    },
    maySubscribe(client) {
      const caller = callers.get(client);
      return caller !== undefined && ++caller.subscriptions <= MAX_SUBSCRIPTIONS;
    },
    mayPublish: (client, topic, retain) =>
      Boolean(client && callers.get(client)?.pass?.mayPublish(topic, retain)),
  });
  const bus = busInside(broker.aedes);
  return {
    bus,
    accept: (stream, fromPage) =>
      void callers.set(broker.accept(stream), { stream, fromPage, subscriptions: 0 }),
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
