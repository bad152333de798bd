import { signal } from '@preact/signals';

const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/');

/** The address after the #, cut at each slash: `#/games/ID` is `['games', 'ID']`. */
export const route = signal(read());

/** While there is one, the page is not left. It is handed the function that leaves after all. */
export const leavingGuard = signal<(leave: () => void) => void>();

addEventListener('hashchange', ({ oldURL, newURL }) => {
  const leave = (): void => {
    history.replaceState(null, '', newURL);
    route.value = read();
  };
  if (!leavingGuard.value) route.value = read();
  else {
    // A link or the browser's Back cannot be refused, only undone.
    history.pushState(null, '', oldURL);
    leavingGuard.value(leave);
  }
});

/** For links to this page. The query is left out, since it may have held a token. */
export function pageAddress(): string {
  return location.href.replace(/[?#].*/, '');
}

export function go(...parts: string[]): void {
  location.hash = `#/${parts.join('/')}`;
}
