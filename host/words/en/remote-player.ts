// A player at another host: absence, and requests.
export const REMOTE_PLAYER_EN = {
  'table-offline': 'The table is offline.',
  'is-away': '{name} is away.',
  'asks-undo': '{name} asks to take a move back.',
  'asks-redo': '{name} asks to play a move again.',
  'asks-new': '{name} asks for a new game.',
  'asks-new-rules': '{name} asks for a new game ({rules}).',
  'the-host': 'The host',
  'would-play-on':
    '{moves, plural, =0 {It would be a saved game, played again from its start.} other {It would be a saved game, played on from move {moves}.}}',
  'would-start-from':
    'It would start from a position: South has {south} and {southStore} in store, North {north} and {northStore} in store, with {side} to move.',
  'would-seat-computer': 'A computer ({level}) would play {side}.',
  'would-seat-human': "{name} would play {side}, at the host's board.",
  'would-seat-remote': '{name} would play {side}, as a guest.',
  'would-start-random': 'Chance would say who starts.',
  'would-start-rps':
    'Rock-paper-scissors would say who starts, or chance where that cannot be played.',
  'would-start-alternate': 'The players would take turns to start.',
  'would-start-south': 'South would start.',
  'would-start-north': 'North would start.',
  'how-to-agree': {
    terminal: 'The other player agrees by asking for the same, or plays on.',
    page: '{viewer, select, asker {Waiting for the other player to agree.} asked {To agree, press {button}. Or play on.} other {The other player agrees by asking for the same, or plays on.}}',
  },
  'swaps-apart': 'The players swap sides: {south} now plays South, and {north} North.',
  'seat-taken':
    'The host has given your seat to another player. You can play again when it is given back, or with a new invite.',
  'host-is-newer':
    'The host has a newer Sowlight, whose game this one cannot read. Update Sowlight.',
  'no-guests-here':
    'This host is not on a broker, so no guest can reach it. Give that seat to a person or a computer.',

  'lobby-no-broker': 'The broker is out of reach, and with it the table "{name}". Trying again…',
  'lobby-waiting': 'Waiting for the table "{name}"…',
  'table-only-watched': 'This screen is only watching the table.',
  'link-refused':
    'You can only watch: the link that opened this page is cut off or out of date. To play, scan the code that the host shows.',
} as const;
