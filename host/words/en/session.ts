// Starting a game, and what goes wrong with the options for it.
export const SESSION = {
  resumed:
    '{moves, plural, =0 {Resumed the last game ({rules}) at its start.} other {Resumed the last game ({rules}) after move {moves}.}} --new starts another.',
  'settings-rules-unusable':
    'This game keeps its own rules, but the ones that the settings name cannot be used. {why}',
  'board-game-rules': "The board's game has other rules than the last one here: {rules}.",
  'board-game-kept':
    '{count, plural, one {A game that the board played by itself is saved as {ids}.} other {# games that the board played by itself are saved as {ids}.}}',
  'board-game-flagged': "{flag} asks for another game than the board's, which is saved as {id}.",
  'board-game-displaces':
    "The board's game takes the place of an unfinished one, which is kept as {id}.",
  'board-game-elsewhere':
    'Game {id} went on with another computer. The moves that the board saw are now saved here too.',
  'board-game-cut': 'Game {id} is saved as far as move {ply}. The board has lost any later moves.',
  'board-game-gone': 'The board no longer has game {id}, so its end may be missing.',
  'board-games-overwritten':
    'The board has room for about six games, so its earliest were overwritten.',
  'board-games-unsaved':
    "The board's games cannot be saved here yet. They stay on the board, which has room for about six.",
  'board-log-damaged':
    "The board's log of games is damaged, so moves or whole games may be missing.",
  'board-was-elsewhere': 'Another computer has had the board since, and may have it.',
  'board-match-partial': 'The score counts only known wins.',
  'board-game-differs':
    "The board's game had gone another way on this computer, and is kept that way too, as {id}.",
  'setup-lacking':
    'This board has no wiring stored, so on a charger or another computer it lacks what these settings say: {keys}. If they are right for it, "{command}" stores them.',
  'setup-overridden':
    'This computer\'s settings override what the board has stored: {keys}. If they are another board\'s, remove those lines from {path} and start again. If they are right, "{command}" stores them.',
  'setup-damaged':
    'The setup stored on this board is damaged, so the defaults are used. Run "sowlight setup".',
  'setup-now-stored': 'Stored on the board, which now knows its wiring wherever it goes.',
  'setup-not-stored':
    'The board did not confirm that it has stored its setup. Check its USB cable, and try again.',
  'brightness-overridden':
    'The settings\' "{key}" of {brightness}% overrides the board\'s own {own}%. To go by the board, remove that line.',
  'eeprom-file-unusable': 'The simulated board starts with a blank EEPROM. {why}',
  'eeprom-file-bytes': 'It should hold {size} bytes, in hexadecimal.',
  'eeprom-file-unsaved':
    'What the simulated board played by itself could not be saved in {path}: {why}.',
  'flag-sets-aside': '{flag} asks for a new game. The unfinished one is kept as {id}.',
  'first-against-position':
    '--first says {first}, but the position has {side} to move. Leave out --first.',
  'remote-needs-broker': 'A remote player needs a broker. Add --mqtt URL, or --mqtt embedded.',
  'flag-needs-broker': '{flag} needs a broker. Add --mqtt URL, or --mqtt embedded.',
  'prefix-needs-home-assistant': '--discovery-prefix is for Home Assistant. Add --home-assistant.',
  'remote-without-broker':
    'This game has a remote player, who can come back only if you add --mqtt.',
  'flag-needs-encryption': '{flag} needs an encrypted address: one with mqtts:// or wss://.',
  'flag-takes-file': "{flag} takes a file. Give the broker's address with --mqtt.",
  'no-certificate': "{path} holds no certificate. Give the authority's .crt or .pem file.",
  'no-client-certificate':
    '{path} holds no certificate. Give the client certificate as a .crt or .pem file in PEM format.',
  'no-private-key':
    '{path} holds no private key in PEM format. Give the key with --mqtt-key FILE, or the setting "mqtt key".',
  'key-needs-certificate':
    'A private key needs its certificate. Give that with --mqtt-cert FILE, or the setting "mqtt cert".',
  'key-locked':
    'The key in {path} is encrypted. Put its right password in SOWLIGHT_MQTT_KEY_PASSWORD.',
  'key-damaged': 'The key in {path} is damaged, or of a kind that TLS does not use.',
  'key-of-another': 'The key in {key} does not belong to the certificate in {cert}.',
  'certificate-unusable': 'The certificate in {path} cannot be used ({why}). Make a new one.',
  'password-needs-user':
    "A broker's password needs a user name. Give it in the address, or in SOWLIGHT_MQTT_USERNAME.",
  'waiting-for-table': 'Waiting for the table "{name}". Ctrl-C gives up.',
  'part-failed':
    'A part of Sowlight failed to follow the game ({why}). Play goes on; restart it if anything looks wrong.',
} as const;
