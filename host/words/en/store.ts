// What is kept: files, saved games, settings and the table's identity.
export const STORE_EN = {
  'file-set-aside': {
    terminal: 'The damaged file is set aside as {path}.',
    site: 'The damaged file is set aside.',
  },
  'cannot-read-file': {
    terminal: 'Cannot read {path}: {why}.',
    site: 'Cannot read what this browser has saved: {why}.',
  },
  'cannot-save-file': {
    terminal: 'Cannot save {path}: {why}.',
    site: 'Cannot save in this browser: {why}.',
  },
  'cannot-list-folder': {
    terminal: 'Cannot list {path}: {why}.',
  },
  'cannot-save-game': {
    terminal: 'Cannot save the game in {path}: {why}.',
    site: 'Cannot save in this browser: {why}.',
  },
  'saving-fails': {
    terminal:
      'Warning: cannot save the game in {path}: {why}. Play goes on, and is saved once that is mended.',
    site: 'Cannot save in this browser: {why}. Play goes on, and is saved once that is mended.',
  },

  'moves-not-saved': {
    terminal:
      'Some moves are lost from this computer, because they could not be saved in {path}: {why}.',
    site: 'Some moves could not be saved in this browser: {why}.',
  },

  // The causes that stand as {why}, after a colon, in the messages above.
  'disk-over-limit': 'the file would be over 1 MB, the most that Sowlight reads',
  'disk-no-file': 'there is no such file or folder',

  'saving-again': 'Saving works again, and every move is saved.',
  'another-host':
    'Another Sowlight is running on this folder, so this one plays and saves a separate game.',
  'game-file-changed': "Another program changed this game's file, so it is now saved as {id}.",
  'last-save-torn': 'The last save was cut short, so the last move may be missing.',
  'cannot-resume': 'The last game cannot be resumed. {why}',
  'bookmark-empty': 'It names no game.',
  'no-saved-game': 'There is no saved game {id}. It may have been deleted.',
  'import-too-large': 'That is over 1 MB, the most that Sowlight reads. Is it the right file?',
  'import-unplayed': 'No move was played in that game, so there is nothing to keep.',

  'identity-not-json': 'It is not JSON.',
  'identity-incomplete': 'Its version, table, keys or token is missing or wrong.',
  'identity-not-kept': 'Invites and links will last only until this host stops.',
  'invites-void': 'Earlier invites and links no longer work.',

  'no-such-rules': 'There is no rule set or rule file "{path}".',
  'rule-choices': "Choose from: {names}, or give a file's path.",

  'bad-path': 'Give a name or a path, or leave the line out.',
  'bad-public-address':
    'A public address looks like https://example.org/sowlight/, in at most {most} characters, with no user name, ? or #.',
  'credentials-in-settings': {
    terminal: 'Put credentials in SOWLIGHT_MQTT_USERNAME and SOWLIGHT_MQTT_PASSWORD instead.',
  },
  'flicker-over-dwell':
    '"sensor flicker" ({short} ms) must be less than "sensor dwell" ({long} ms), or noise would pick a pit.',
  'flicker-over-quiet':
    '"sensor flicker" ({short} ms) must be less than "sensor quiet" ({long} ms), or the board would take moves while a hand is still over it.',
  'flicker-over-drop':
    '"sensor flicker" ({short} ms) must be less than "sensor drop" ({long} ms), or no drop could be noticed.',
  'dwell-over-gesture':
    '"sensor dwell" ({short} ms) must be less than "sensor gesture" ({long} ms), or a gesture would be quicker than a move.',
  'current-cap-too-low':
    'The setting "{key}" must be over {pixels} mA, which {pixels} pixels draw even when dark.',
  'pin-count':
    '{count, plural, one {Give # pin, like "{example}".} other {Give # pins, like "{example}".}}',
  'order-lacks': '{label} is missing.',
  'order-too-long': 'There are too many.',
  'order-needs': 'Name each of these once: {labels}.',
  'file-not-as-written': 'It is not as Sowlight wrote it.',
} as const;
