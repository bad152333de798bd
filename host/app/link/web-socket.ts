// All that the app knows of WebSockets: the address, the token, pings and trying again.
import { Signal } from '../../base/signal.ts';
import type { Channel } from '../../web/channel.ts';
import type { PageRequest } from '../../web/messages.ts';
import { recall, remember } from '../observable.ts';

const RETRY_MS = 700;
const PING_MS = 2500;
/** `HostLink` numbers its requests from 1, so it passes over the reply. */
const PING = JSON.stringify({ id: 0, type: 'ping' } satisfies PageRequest);

/** A `ChannelOpener` for the host that served this page. It never gives up. */
export function openWebSocket(opened: (channel: Channel) => void): void {
  const address = `ws://${location.host}/ws?token=${encodeURIComponent(takeToken())}`;
  const attempt = (): void => {
    const socket = new WebSocket(address);
    const received = new Signal<string>();
    const closed = new Signal();
    let heard = true;
    // After a phone's sleep a socket can look open and be dead, and only silence shows it.
    const pings = setInterval(() => {
      if (!heard) return close();
      heard = false;
      if (socket.readyState === WebSocket.OPEN) socket.send(PING);
    }, PING_MS);
    // A dead socket takes long to report that it has closed, so that is not waited for.
    const close = (): void => {
      clearInterval(pings);
      socket.onclose = null;
      socket.close();
      closed.emit();
      setTimeout(attempt, RETRY_MS);
    };
    socket.onopen = () => opened({ received, closed, send: (text) => socket.send(text), close });
    socket.onmessage = ({ data }) => {
      heard = true;
      received.emit(data);
    };
    socket.onclose = close;
  };
  attempt();
}

/** Moves the token out of the address bar, where a projector would show it to everyone. */
function takeToken(): string {
  const token = new URLSearchParams(location.search).get('token');
  if (token === null) return recall('token') ?? '';
  remember('token', token);
  history.replaceState(null, '', `/${location.hash}`);
  return token;
}
