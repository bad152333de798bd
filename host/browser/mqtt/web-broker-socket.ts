import type { IncomingPacket } from 'u8-mqtt-packet/esm/codec_bind.js';
import { Alarm, type Clock } from '../../base/clock.ts';
import type {
  BrokerErrorCode,
  BrokerSocket,
  BrokerSocketOptions,
} from '../../mqtt/client/broker-socket.ts';
import { SUBSCRIPTION_REFUSED } from '../../mqtt/client/broker-socket.ts';
import { encodePacket, packetReader } from './packets.ts';

/** A WebSocket has no event for it. */
const DRAIN_POLL_MS = 100;

/** MQTT over the browser's WebSocket, which never says why it could not connect. */
export class WebBrokerSocket implements BrokerSocket {
  readonly #options: BrokerSocketOptions;
  readonly #watchdog: Alarm;
  readonly #drain: Alarm;
  readonly #subscribing = new Map<number, (answers: number[]) => void>();
  #socket: WebSocket | undefined;
  #packetId = 0;
  #heard = true;

  constructor(options: BrokerSocketOptions, clock: Clock) {
    this.#options = options;
    this.#watchdog = new Alarm(clock);
    this.#drain = new Alarm(clock);
    const { url, query } = options.broker;
    try {
      this.#socket = new WebSocket(url + query, 'mqtt');
    } catch {
      // As for ws:// from a page that came by HTTPS.
      this.#watchdog.set(0, () => options.onClose('FORBIDDEN_BY_BROWSER'));
      return;
    }
    const read = packetReader((packet) => this.#socket && this.#take(packet));
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.onopen = () => this.#connect();
    this.#socket.onclose = () => this.#end();
    this.#socket.onmessage = ({ data }) => {
      this.#heard = true;
      if (data instanceof ArrayBuffer) read(new Uint8Array(data));
      else this.#end();
    };
    this.#watchdog.set(options.connectMs, () => this.#end());
  }

  get unsentBytes(): number {
    return this.#socket?.bufferedAmount ?? 0;
  }

  subscribe(filters: string[], done: (refused: string[]) => void): void {
    this.#packetId = (this.#packetId % 0xffff) + 1;
    this.#subscribing.set(this.#packetId, (answers) =>
      done(filters.filter((_, at) => answers[at] === SUBSCRIPTION_REFUSED)),
    );
    this.#send(encodePacket('subscribe', { pkt_id: this.#packetId, topics: filters }));
  }

  publish(topic: string, payload: string, retain: boolean): void {
    this.#send(encodePacket('publish', { topic, payload, retain }));
  }

  whenDrained(action: () => void): void {
    this.#drain.set(DRAIN_POLL_MS, () =>
      this.unsentBytes > 0 ? this.whenDrained(action) : action(),
    );
  }

  close(done: () => void): void {
    const { will } = this.#options;
    if (will) this.publish(will.topic, will.payload, true);
    this.#send(encodePacket('disconnect', {}));
    // A WebSocket sends all that it has before it closes.
    this.destroy();
    done();
  }

  destroy(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#watchdog.clear();
    this.#drain.clear();
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  #connect(): void {
    const { broker, clientId, keepaliveSeconds, will } = this.#options;
    this.#send(
      encodePacket('connect', {
        client_id: clientId,
        keep_alive: keepaliveSeconds,
        flags: { clean_start: true },
        username: broker.username,
        password: broker.password,
        will: will && { ...will, qos: 1, retain: true },
      }),
    );
  }

  #take(packet: IncomingPacket): void {
    if (packet.type === 'publish')
      this.#options.onMessage(packet.topic, packet.payload, packet.retain);
    else if (packet.type === 'suback') {
      this.#subscribing.get(packet.pkt_id)?.(packet.answers.map(Number));
      this.#subscribing.delete(packet.pkt_id);
    } else if (packet.type === 'connack') {
      if (Number(packet.reason) !== 0) this.#end(Number(packet.reason));
      else {
        this.#keepAlive();
        this.#options.onOpen();
      }
    }
  }

  /** After a tablet's sleep a socket can look open and be dead, and only silence shows it. */
  #keepAlive(): void {
    this.#watchdog.set(this.#options.keepaliveSeconds * 750, () => {
      if (!this.#heard) return this.#end();
      this.#heard = false;
      this.#send(encodePacket('pingreq', {}));
      this.#keepAlive();
    });
  }

  #send(packet: Uint8Array<ArrayBuffer>): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(packet);
  }

  #end(code?: BrokerErrorCode): void {
    this.destroy();
    this.#options.onClose(code);
  }
}
