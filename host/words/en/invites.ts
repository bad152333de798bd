// Playing with someone far away: inviting, choosing a broker, and being a guest.
export const INVITES_EN = {
  'kind-far-away': 'Someone far away',
  'seat-gets-link':
    'Once the game starts, you get a link to send. Your guest types their own name.',
  'seat-needs-broker':
    'Once the game starts, you get a link to send. First you choose a broker: a server that carries the moves. A grown-up can help.',
  'seat-uses-broker': 'The moves and both names go through the broker at {url}.',
  'host-has-no-broker': {
    cause: 'This host is on no broker, so no guest can reach it.',
    terminal: 'Put “mqtt: embedded” and “lan: yes” in settings.txt, and start Sowlight again.',
  },

  'tool-invite': 'Invite',
  'invite-title': 'Play far away',
  'invite-no-seat': 'To invite a guest, choose “Someone far away” under New game.',
  'invite-for':
    '{side, select, south {Whoever has this invite plays South.} other {Whoever has this invite plays North.}} Give it to your guest, and to nobody else.',
  'invite-guest-here': '{name} is at the table.',
  'invite-guest-awaited': 'Waiting for your guest…',
  'field-invite': 'Invite',
  'invite-code': 'The link as a QR code',
  'invite-watchers': 'A link to watch',
  'invite-void': 'Cancel the invite',
  'invite-void-warning':
    'Every invite that you have sent will stop working, also for a guest who is playing. You get a new one.',
  'invite-void-confirm': 'Cancel it, and make a new one',
  'invite-void-keep': 'Keep it',
  'invite-voided': 'The old invite no longer works.',
  'invite-keep-open': 'This page runs the game, so keep it open while you play.',
  'invite-no-browser':
    'There is no link, since no browser can reach the broker at {url}. A guest with Sowlight installed on a computer can join with this invite. For a link, put this host on a wss:// broker, or on its embedded one.',
  'invite-unencrypted':
    'There is no link, since a page that came by HTTPS may not connect to {url}. A guest can paste this invite into Sowlight opened from a file. For a link, use a wss:// broker.',
  'invite-from-file':
    'This page was opened from a file, so no link leads to it. Your guest opens their own Sowlight, and pastes this under New game, “I have an invite”.',
  'invite-host-only-here': {
    cause: 'This link opens only on this computer.',
    terminal: 'Put “lan: yes” in settings.txt and start Sowlight again, to let other devices in.',
  },
  'invite-broker-only-here':
    'This link works only on this computer, since the broker’s address leads to no other. Use an address that your guest can reach too.',
  'invite-page-only-here':
    'This link opens only on this computer. A guest elsewhere opens their own Sowlight, and pastes it under New game, “I have an invite”.',

  'broker-explained':
    'A broker is a server that passes the moves between you and your guest. Sowlight has none of its own: enter one that takes MQTT over WebSocket. Anyone with access to it sees the game and both names.',
  'field-broker': 'Broker’s address',
  'field-broker-user': 'User name, if it needs one',
  'field-broker-password': 'Password',
  'broker-password-kept': 'The password stays in this browser. It is in no link and no export.',
  'broker-password-open':
    'A ws:// address is not encrypted, so others on the way can read a password.',
  'broker-connect': 'Connect to this broker',
  'broker-change': 'Change the broker',
  'broker-change-warning':
    'A link names its broker, so if you change the broker you must send a new link.',
  'broker-forget': 'Forget the broker',
  'broker-connecting': 'Connecting to the broker at {url}…',
  'broker-away': 'The broker at {url} is out of reach, so no guest can join just now.',
  'broker-not-for-browsers':
    'No browser can reach the broker at {url}. It needs an address that starts with wss:// or ws://.',
  'broker-forbidden':
    'This browser will not connect to {url}. A page that came by HTTPS needs a wss:// address.',
  'serving-host-silent':
    'The computer that runs the game is out of reach. Trying again… If this lasts, check the network, or ask whether it has stopped.',

  'have-an-invite': 'I have an invite',
  'join-title': 'Join a table',
  'field-paste-invite': 'Paste the link or the invite',
  'open-invite': 'Open the invite',
  'invite-not-ours': 'That is not an invite. Paste the whole link or invite that you were sent.',
  'invite-cut':
    'The invite was cut short or changed on its way. Paste all of it, or ask for it again.',
  'invite-too-long':
    '{most, plural, one {That is over # character long.} other {That is over # characters long.}} Paste only the invite.',
  'invite-needs-other-broker':
    'Ask whoever invited you for a link instead, or join from Sowlight installed on a computer.',
  'invite-is-own':
    'This invite leads to the game in this very browser. Send it to your guest, or try it in another browser.',
  'invite-opens-elsewhere': 'You can join this table only from its own page, at {page}.',
  'invite-open-there': 'Open that page',
  'join-invited': 'You are invited to play at the table “{table}”.',
  'join-invited-to-watch': 'You are invited to watch the table “{table}”.',
  'join-names-broker':
    'This page will connect to the broker at {url}. A broker is a server that carries the moves.',
  'join-name-is-seen':
    'Whoever invited you, and anyone else with access to that broker, will see your name and your moves.',
  'join-keeps-own-game': 'Your own game is kept. It comes back when you leave this table.',
  'join-leaves-table': 'You will leave the table “{table}”.',
  'field-your-name': 'Your name',
  'name-needed': 'Type your name first.',
  'field-use-board': 'Play on my board',
  'join-take-seat': 'Take the seat',
  'join-watch': 'Watch',
  'join-decline': 'Not now',

  'visit-seat': 'Your seat',
  'visit-watching': 'Watching',
  'visit-title': 'Table “{table}”',
  'visit-through': 'You reach it through the broker at {url}.',
  'visit-other-name': 'At this table, you are called {name}.',
  'visit-apply': 'Save',
  'visit-sign-in': 'Sign in',
  'visit-leave': 'Leave the table',
  'visit-leave-note': 'Leaving brings your own game back. To return, open the link again.',
} as const;
