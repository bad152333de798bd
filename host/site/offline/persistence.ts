import { host } from '../../app/link/host.ts';

let asked = false;

/** Asks the browser not to clear the games to make room. Firefox asks the user, so wait until there is something to lose. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  // A page that came by plain HTTP cannot ask, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

/** Asks when a game ends on this page, and when the app is installed. */
export function persistAfterGame(): void {
  addEventListener('appinstalled', askToPersist);
  let wasOver = host.view.value?.state.over;
  host.view.subscribe((live) => {
    if (wasOver === false && live?.state.over) askToPersist();
    wasOver = live?.state.over;
  });
}
