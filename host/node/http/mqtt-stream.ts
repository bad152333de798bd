import { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { Budget } from '../../base/budget.ts';
import type { Clock } from '../../base/clock.ts';
import { packetBounds } from '../../mqtt/client/packet-bounds.ts';
import { closeFlooder, sendUnlessLagging } from './socket-channel.ts';

const PACKETS_PER_SECOND = 60;
/** A script may play a whole game at once. */
const PACKETS_AT_ONCE = 300;
/** MQTT.js sends each field of a packet as a message of its own. */
const MESSAGES_PER_PACKET = 10;

/** A WebSocket as a broker's connection. One that floods or lags is closed, and holds up no other. */
export function mqttStream(socket: WebSocket, clock: Clock): Duplex {
  const budgetOf = (share: number): Budget =>
    new Budget(clock, share * PACKETS_PER_SECOND, share * PACKETS_AT_ONCE);
  const [packets, messages] = [budgetOf(1), budgetOf(MESSAGES_PER_PACKET)];
  const count = packetBounds({ head: () => packets.spend() || closeFlooder(socket) });
  const stream = new Duplex({
    read() {},
    writev(chunks, done) {
      sendUnlessLagging(socket, Buffer.concat(chunks.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done) {
      // Not at once, or a refusal would never arrive.
      socket.close();
      done(error);
    },
  });
  // After an error the socket closes by itself.
  socket.on('error', () => {});
  socket.on('close', () => stream.push(null));
  socket.on('message', (data: Buffer) => {
    if (messages.spend()) count(data);
    else closeFlooder(socket);
    if (socket.readyState === socket.OPEN) stream.push(data);
    else stream.destroy();
  });
  return stream;
}
