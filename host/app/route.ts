import { signal } from '@preact/signals';

const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/');

/** The address after the #, cut at each slash: `#/games/ID` is `['games', 'ID']`. */
export const route = signal(read());
addEventListener('hashchange', () => (route.value = read()));

/** For links to this page. The query is left out, since it may have held a token. */
export function pageAddress(): string {
  return location.href.replace(/[?#].*/, '');
}

export function go(...parts: string[]): void {
  location.hash = `#/${parts.join('/')}`;
}
