import type { WebSocket } from 'ws';
import { Budget } from '../../base/budget.ts';
import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { type Channel, SOCKET_WORDS } from '../../rpc/channel.ts';

const MESSAGES_PER_SECOND = 30;
const MAX_UNSENT_BYTES = 1_000_000;
/** A teacher's page asks for all of a class's results at once. */
const MAX_UNSENT_WITH_CONTROL = 8_000_000;
const CHECK_MS = 15_000;
const POLICY_VIOLATION = 1008;

/** A page's WebSocket. One that floods, lags or falls silent is closed, and the page reconnects. */
export function socketChannel(socket: WebSocket, clock: Clock, control: boolean): Channel {
  const received = new Emitter<string>();
  const closed = new Emitter();
  const budget = new Budget(clock, MESSAGES_PER_SECOND, 2 * MESSAGES_PER_SECOND);
  const checks = new Alarm(clock);
  const send = (text: string): void =>
    sendUnlessLagging(socket, text, control ? MAX_UNSENT_WITH_CONTROL : MAX_UNSENT_BYTES);
  let answered = true;
  // A sleeping phone keeps its socket open, and answers no ping.
  const check = (): void => {
    checks.set(CHECK_MS, check);
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  };
  checks.set(CHECK_MS, check);

  // After an error the socket closes by itself.
  socket.on('error', () => {});
  socket.on('close', () => {
    checks.clear();
    closed.emit();
  });
  socket.on('pong', () => {
    answered = true;
  });
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    const text = data.toString();
    if (!budget.spend()) closeFlooder(socket);
    else if (text === SOCKET_WORDS.ping) send(text);
    else received.emit(text);
  });
  socket.send(control ? SOCKET_WORDS.control : SOCKET_WORDS.watch);
  return {
    received,
    closed,
    send,
    close: () => socket.terminate(),
  };
}

export function closeFlooder(socket: WebSocket): void {
  socket.close(POLICY_VIOLATION, 'Too many messages');
}

export function sendUnlessLagging(
  socket: WebSocket,
  data: string | Buffer,
  most = MAX_UNSENT_BYTES,
): void {
  if (socket.bufferedAmount > most) socket.terminate();
  else socket.send(data);
}
