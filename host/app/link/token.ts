// The token that lets a page play from afar. One from a link is kept only once the host has taken it.
import { signal } from '@preact/signals';
import { recall, remember } from '../remembered.ts';

const WHOLE = /^[\da-f]{32}$/;

/** Behind a proxy, several hosts may share a site, and so a browser's memory, under different paths. */
const FOLDER = new URL('.', location.href).pathname;
const KEY = FOLDER === '/' ? 'token' : `token.${FOLDER}`;

/** The host has turned down the token in the link that opened this page. */
export const linkRefused = signal(false);

let offered = takeFromAddress();

export function tokenToTry(): string {
  return offered ?? recall(KEY) ?? '';
}

/** Takes the host's verdict on `tokenToTry`, and says whether there is now another to try. */
export function judgeToken(accepted: boolean): boolean {
  const token = offered;
  offered = undefined;
  if (accepted) linkRefused.value = false;
  if (token === undefined) return false;
  // A host that asks for no token takes any, so its word is not enough.
  if (accepted && WHOLE.test(token)) {
    remember(KEY, token);
    // Where the browser remembers nothing, it lasts as long as the page.
    if (recall(KEY) !== token) offered = token;
  }
  if (accepted) return false;
  linkRefused.value = true;
  return (recall(KEY) ?? token) !== token;
}

/** Moves the token out of the address bar, where a projector would show it to everyone. */
function takeFromAddress(): string | undefined {
  const token = new URLSearchParams(location.search).get('token');
  if (token === null) return undefined;
  history.replaceState(null, '', location.pathname + location.hash);
  return token.slice(0, 64);
}
