// All that the app knows of WebSockets: the address, pings and trying again.

import { Signal } from '../../base/signal.ts';
import type { Channel } from '../../rpc/channel.ts';
import type { PageRequest } from '../../rpc/messages.ts';
import { judgeToken, tokenToTry } from './token.ts';

const RETRY_MS = 700;
const PING_MS = 2500;
/** `HostLink` numbers its requests from 1, so it passes over the reply. */
const PING = JSON.stringify({ id: 0, type: 'ping' } satisfies PageRequest);

/** A `ChannelOpener` for the host that served this page. It never gives up. */
export function openWebSocket(opened: (channel: Channel) => void): void {
  const attempt = (): void => {
    const token = tokenToTry();
    const { href } = new URL(`ws?token=${encodeURIComponent(token)}`, location.href);
    const socket = new WebSocket(href.replace('http', 'ws'));
    const received = new Signal<string>();
    const closed = new Signal();
    let heard = true;
    let control: boolean | undefined;
    // After a phone's sleep a socket can look open and be dead, and only silence shows it. Another
    // tab may also have come by a token since this one was turned down.
    const pings = setInterval(() => {
      if (!heard || (control === false && ![token, ''].includes(tokenToTry()))) return close();
      heard = false;
      if (socket.readyState === WebSocket.OPEN) socket.send(PING);
    }, PING_MS);
    // A dead socket takes long to report that it has closed, so that is not waited for.
    const close = (retryMs = RETRY_MS): void => {
      clearInterval(pings);
      socket.onclose = null;
      socket.close();
      closed.emit();
      setTimeout(attempt, retryMs);
    };
    socket.onmessage = ({ data }) => {
      heard = true;
      if (control === undefined) {
        // The first message is always the page's abilities.
        control = JSON.parse(data).abilities.control === true;
        if (judgeToken(control)) return close(0);
        opened({ received, closed, send: (text) => socket.send(text), close: () => close() });
      }
      received.emit(data);
    };
    socket.onclose = () => close();
  };
  attempt();
}
