// All that the app knows of WebSockets: the address, pings and trying again.

import { Emitter } from '../../base/emitter.ts';
import { type Channel, SOCKET_WORDS } from '../../rpc/channel.ts';
import { judgeToken, tokenToTry } from './token.ts';

const RETRY_MS = 700;
const PING_MS = 2500;

/** A `ChannelOpener` for the host that served this page. It never gives up. */
export function openWebSocket(opened: (channel: Channel) => void): void {
  const attempt = (): void => {
    const token = tokenToTry();
    const { href } = new URL(`ws?token=${encodeURIComponent(token)}`, location.href);
    const socket = new WebSocket(href.replace('http', 'ws'));
    const received = new Emitter<string>();
    const closed = new Emitter();
    let heard = true;
    let control: boolean | undefined;
    // After a phone's sleep a socket can look open and be dead, and only silence shows it. Another
    // tab may also have come by a token since this one was turned down.
    const pings = setInterval(() => {
      if (!heard || (control === false && ![token, ''].includes(tokenToTry()))) return close();
      heard = false;
      if (socket.readyState === WebSocket.OPEN) socket.send(SOCKET_WORDS.ping);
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
        control = data === SOCKET_WORDS.control;
        if (judgeToken(control)) return close(0);
        opened({ received, closed, send: (text) => socket.send(text), close: () => close() });
      } else if (data !== SOCKET_WORDS.ping) received.emit(data);
    };
    socket.onclose = () => close();
  };
  attempt();
}
