// The page's line to the host. It reconnects by itself, and sends nothing late.
import { Signal } from '../base/signal.ts';
import type {
  Abilities,
  Feed,
  HostMessage,
  Moment,
  Requests,
  RequestType,
  TableView,
} from '../web/messages.ts';
import { english } from '../words/english.ts';
import { recall, remember, Store } from './store.ts';

const RETRY_MS = 700;
const PING_MS = 2500;

/** `offset` turns this page's `performance.now()` into the host's time. */
export const view = new Store<(TableView & { readonly offset: number }) | undefined>(undefined);
export const abilities = new Store<Abilities | undefined>(undefined);
export const lights = new Store<readonly number[]>([]);
export const online = new Store(false);
/** Why the last thing that was tried did not work. */
export const trouble = new Store('');
export const messages = new Signal<HostMessage>();

interface Waiting {
  resolve(value: never): void;
  reject(error: Error): void;
  progress?(share: number): void;
}

const waiting = new Map<number, Waiting>();
const feeds = new Set<Feed>();
let socket: WebSocket | undefined;
let lastId = 0;
let heard = true;

/** Rejects with an error whose message is fit to show. */
export function ask<T extends RequestType>(
  type: T,
  fields: Requests[T][0],
  progress?: (share: number) => void,
): Promise<Requests[T][1]> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN)
      throw new Error('The host is out of reach just now.');
    waiting.set(++lastId, { resolve, reject, progress });
    socket.send(JSON.stringify({ ...fields, id: lastId, type }));
  });
}

/** As `ask`, for when only success matters. A refusal is shown as the page's `trouble`. */
export async function tell<T extends RequestType>(
  type: T,
  fields: Requests[T][0],
): Promise<boolean> {
  trouble.set('');
  try {
    await ask(type, fields);
    return true;
  } catch (error) {
    trouble.set((error as Error).message);
    return false;
  }
}

export function momentOf({ state }: TableView): Moment {
  return { id: state.game, revision: state.revision };
}

/** Has a feed sent to `messages`, across reconnections, until the returned function is called. */
export function follow(feed: Feed): () => void {
  const set = (on: boolean): void => {
    feeds[on ? 'add' : 'delete'](feed);
    ask('follow', { feed, on }).catch(() => {});
  };
  set(true);
  return () => set(false);
}

export function connect(): void {
  const token = takeToken();
  const open = (): void => {
    const own = new WebSocket(`ws://${location.host}/ws?token=${encodeURIComponent(token)}`);
    socket = own;
    heard = true;
    own.onmessage = ({ data }) => own === socket && receive(JSON.parse(data));
    own.onclose = () => own === socket && reopen();
  };
  const reopen = (): void => {
    socket?.close();
    socket = undefined;
    online.set(false);
    for (const { reject } of waiting.values()) reject(new Error('The host went out of reach.'));
    waiting.clear();
    setTimeout(open, RETRY_MS);
  };
  // After a phone's sleep a socket can look open and be dead, and only silence shows it.
  setInterval(() => {
    if (socket && !heard) return reopen();
    heard = false;
    ask('ping', {}).catch(() => {});
  }, PING_MS);
  open();
}

/** Moves the token out of the address bar, where a projector would show it to everyone. */
function takeToken(): string {
  const token = new URLSearchParams(location.search).get('token');
  if (token === null) return recall('token') ?? '';
  remember('token', token);
  history.replaceState(null, '', `/${location.hash}`);
  return token;
}

function receive(message: HostMessage): void {
  heard = true;
  switch (message.type) {
    case 'abilities':
      abilities.set(message.abilities);
      online.set(true);
      for (const feed of feeds) follow(feed);
      break;
    case 'view':
      if (message.view.state.revision !== view.value?.state.revision) trouble.set('');
      view.set({ ...message.view, offset: message.view.now - performance.now() });
      break;
    case 'lights':
      lights.set(message.pixels);
      break;
    case 'progress':
      waiting.get(message.id)?.progress?.(message.share);
      break;
    case 'reply':
      if (message.ok) waiting.get(message.id)?.resolve(message.value as never);
      else waiting.get(message.id)?.reject(new Error(english(message.reason)));
      waiting.delete(message.id);
      break;
  }
  messages.emit(message);
}
