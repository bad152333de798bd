// Starting a game, and what goes wrong with the options for it.
export const SESSION = {
  resumed: {
    cause:
      '{moves, plural, =0 {Resumed the last game ({rules}) at its start.} other {Resumed the last game ({rules}) after move {moves}.}}',
    terminal: '--new starts another.',
  },
  'settings-rules-unusable':
    'This game keeps its own rules, but the ones that the settings name cannot be used. {why}',
  'board-game-rules': "The board's game has other rules than the last one here: {rules}.",
  'board-game-kept': {
    terminal:
      '{count, plural, one {A game that the board played by itself is saved as {ids}.} other {# games that the board played by itself are saved as {ids}.}}',
    page: '{count, plural, one {A game that the board played by itself is under Games.} other {# games that the board played by itself are under Games.}}',
  },
  'board-game-flagged': {
    terminal: "{flag} asks for another game than the board's, which is saved as {id}.",
  },
  'board-game-displaces': {
    terminal: "The board's game takes the place of an unfinished one, which is kept as {id}.",
    page: 'The unfinished game that was here is under Games.',
  },
  'board-game-elsewhere': {
    terminal:
      'Game {id} went on with another computer. The moves that the board saw are now saved here too.',
    page: 'A game went on with another computer. The moves that the board saw are now under Games too.',
  },
  'board-game-cut': {
    terminal: 'Game {id} is saved as far as move {ply}. The board has lost any later moves.',
    page: 'A game is under Games as far as move {ply}. The board has lost any later moves.',
  },
  'board-game-gone': {
    terminal: 'The board no longer has game {id}, so its end may be missing.',
    page: 'The board no longer has the game that was here, so its end may be missing.',
  },
  'board-games-overwritten':
    'The board has room for about six games, so its earliest were overwritten.',
  'board-games-unsaved':
    "The board's games cannot be saved here yet. They stay on the board, which has room for about six.",
  'board-log-damaged':
    "The board's log of games is damaged, so moves or whole games may be missing.",
  'board-was-elsewhere': 'Another computer has had the board since, and may have it.',
  'board-match-partial': 'The score counts only known wins.',
  'board-game-differs': {
    terminal:
      "The board's game had gone another way on this computer, and is kept that way too, as {id}.",
    page: "The board's game went another way here. Both are under Games.",
  },
  'setup-lacking': {
    terminal:
      'This board has no wiring stored, so on a charger or another computer it lacks what these settings say: {keys}. If they are right for it, "{command}" stores them.',
    page: "This board has no wiring stored, so on a charger or another computer it lacks what the host's settings say: {keys}. Store them if they are right for this board.",
    site: "This board has no wiring stored, so on a charger or another computer it lacks what this browser's settings say: {keys}. Store them if they are right for this board.",
  },
  'setup-overridden': {
    terminal:
      'This computer\'s settings override what the board has stored: {keys}. If they are another board\'s, remove those lines from {path} and start again. If they are right, "{command}" stores them.',
    page: "The host's settings override what the board has stored: {keys}. If the pits or lights are wrong, remove those settings at the host's computer. If they are right, set the board up again there.",
    site: "This browser's settings override what the board has stored: {keys}. If the pits or lights are wrong, learn the wiring again with “Set up or check the board”.",
  },
  'setup-damaged': {
    cause: 'The setup stored on this board is damaged, so the defaults are used.',
    terminal: 'Run "sowlight setup".',
    page: "Set the board up again at the host's computer.",
    site: 'Mend it with “Set up or check the board”.',
    setup: '“Learn the wiring” puts that right.',
  },
  'setup-now-stored': 'Stored on the board, which now knows its wiring wherever it goes.',
  'setup-not-stored':
    'The board did not confirm that it has stored its setup. Check its USB cable, and try again.',
  'brightness-overridden': {
    terminal:
      'The settings\' "{key}" of {brightness}% overrides the board\'s own {own}%. To go by the board, remove that line.',
    site: "This browser's brightness of {brightness}% overrides the board's own {own}%. Change it in Options.",
  },
  'eeprom-file-unusable': 'The simulated board starts with a blank EEPROM. {why}',
  'eeprom-file-bytes': 'It should hold {size} bytes, in hexadecimal.',
  'eeprom-file-unsaved': {
    terminal: 'What the simulated board played by itself could not be saved in {path}: {why}.',
    site: 'Cannot save in this browser: {why}.',
  },
  'flag-sets-aside': {
    terminal: '{flag} asks for a new game. The unfinished one is kept as {id}.',
  },
  'first-against-position': {
    terminal: '--first says {first}, but the position has {side} to move. Leave out --first.',
  },
  'remote-needs-broker': {
    cause: 'A remote player needs a broker.',
    terminal: 'Add --mqtt URL, or --mqtt embedded.',
  },
  'flag-needs-broker': {
    terminal: '{flag} needs a broker. Add --mqtt URL, or --mqtt embedded.',
  },
  'prefix-needs-home-assistant': {
    terminal: '--discovery-prefix is for Home Assistant. Add --home-assistant.',
  },
  'remote-without-broker': {
    terminal: 'This game has a remote player, who can come back only if you add --mqtt.',
  },
  'flag-needs-encryption': {
    terminal: '{flag} needs an encrypted address: one with mqtts:// or wss://.',
  },
  'flag-takes-file': {
    terminal: "{flag} takes a file. Give the broker's address with --mqtt.",
  },
  'no-certificate': {
    terminal: "{path} holds no certificate. Give the authority's .crt or .pem file.",
  },
  'no-client-certificate': {
    terminal:
      '{path} holds no certificate. Give the client certificate as a .crt or .pem file in PEM format.',
  },
  'no-private-key': {
    terminal:
      '{path} holds no private key in PEM format. Give the key with --mqtt-key FILE, or the setting "mqtt key".',
  },
  'key-needs-certificate': {
    cause: 'A private key needs its certificate.',
    terminal: 'Give that with --mqtt-cert FILE, or the setting "mqtt cert".',
  },
  'key-locked': {
    terminal:
      'The key in {path} is encrypted. Put its right password in SOWLIGHT_MQTT_KEY_PASSWORD.',
  },
  'key-damaged': {
    terminal: 'The key in {path} is damaged, or of a kind that TLS does not use.',
  },
  'key-of-another': 'The key in {key} does not belong to the certificate in {cert}.',
  'certificate-unusable': {
    terminal: 'The certificate in {path} cannot be used ({why}). Make a new one.',
  },
  'password-needs-user': {
    cause: "A broker's password needs a user name.",
    terminal: 'Give it in the address, or in SOWLIGHT_MQTT_USERNAME.',
  },
  'waiting-for-table': {
    cause: 'Waiting for the table "{name}".',
    terminal: 'Ctrl-C gives up.',
  },
  'part-failed':
    'A part of Sowlight failed to follow the game ({why}). Play goes on; restart it if anything looks wrong.',
} as const;
