import { type Phrase, phrase } from '../base/phrase.ts';
import type { StandIns } from '../words/stand-ins.ts';

/** What speaks of a command, a file, a game's id or the host's computer, none of which the browser edition shows. */
export const SITE_WORDING: StandIns = {
  'board-silent': 'site-board-silent',
  'board-other-firmware': 'site-board-other-firmware',
  'board-is-newer': 'site-board-is-newer',
  'board-is-older': 'site-board-is-older',
  'board-game-kept': 'site-board-game-kept',
  'board-game-elsewhere': 'site-board-game-elsewhere',
  'board-game-cut': 'site-board-game-cut',
  'board-game-gone': 'site-board-game-gone',
  'board-game-differs': 'site-board-game-differs',
  'board-game-displaces': 'site-board-game-displaces',
  'brightness-overridden': 'site-brightness-overridden',
  'setup-notice-damaged': 'site-setup-damaged',
  'setup-notice-lacking': 'site-setup-lacking',
  'setup-notice-overridden': 'site-setup-overridden',
  'broker-address-bad': 'broker-needs-web-address',
  'broker-wants-password': 'site-broker-wants-password',
  'broker-wrong-password': 'site-broker-wrong-password',
  'password-needs-user': 'site-password-needs-user',
  'table-name-taken': 'site-table-name-taken',
};

/** A browser is never told why a WebSocket failed. `serving` is the broker of the host that served the page. */
export function describeSilence(url: string, serving?: string): Phrase {
  if (url === serving) return phrase('site-host-silent');
  return phrase(url.startsWith('wss:') ? 'site-secure-broker-silent' : 'site-broker-silent', {
    url,
  });
}
