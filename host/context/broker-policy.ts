// Who may use a broker that runs in this process, and for what.

/** A client that asks to connect. */
export interface Applicant {
  readonly username: string | undefined;
  readonly password: string | undefined;
  readonly willTopic: string | undefined;
  /** Aborts when the connection has ended. Its will may still be published after that. */
  readonly closed: AbortSignal;
  disconnect(): void;
}

/** What a client that has been let in may do. */
export interface Permit {
  readonly maxSubscriptions: number;
  maySubscribe(filter: string): boolean;
  /** A message that may not be published is dropped without a word, as Mosquitto does. */
  mayPublish(topic: string, retain: boolean, payload: string): boolean;
}

/** The reasons that MQTT 3.1.1 can give a client. */
export type ConnectRefusal = 'identifier-rejected' | 'server-unavailable' | 'not-authorized';

/** The broker keeps no session for a client that comes under a policy, so it queues nothing for one. */
export type BrokerPolicy = (applicant: Applicant) => Promise<Permit | ConnectRefusal>;
