// The simulated board, and its workbench.
export const SIMULATOR_EN = {
  'workbench-title': 'Workbench',
  'workbench-everything': 'Show lights and heartbeats too',
  'workbench-unplug': 'Unplug',
  'workbench-plug': 'Plug in',
  'workbench-charge': 'Move to a charger',
  'workbench-return': 'Back to the computer',
  'workbench-gestures': 'Hold two pits of the board',
  'workbench-gesture':
    '{gesture, select, undo {Undo} yes {Yes} hint {Hint} new {New game} menu {Menu} other {Score}} ({first}+{second})',

  'workbench-reset': 'Reset',
  'workbench-greeted': 'The board started afresh at {time}, and said hello.',
  'workbench-reopened':
    'The board started afresh at {time}, and the host has connected to it again. The game is as it was.',
  'workbench-health':
    '{lines} lines from the board, {damaged} damaged, {resent} sent again. A round trip takes {ms} ms.',

  'simulator-unplugged': 'The simulated board is unplugged. Plug it in again.',
  'board-alone':
    "{alone, select, playing {The board is on a charger, playing alone.} stranded {The board is on a charger, and cannot go on with the computer''s game. Holding pits 1 and 6 starts one of its own.} other {The board is on a charger. With sensors, it waits for a computer.}} The lights show the board''s own game, and the numbers show the last position that the computer saw.",
  'simulator-on-charger': 'The simulated board is on a charger, away from this computer.',
  'simulator-in-use': "The simulated board's port is in use. Close it first.",
  'flaws-too-long': 'A list of flaws has at most {most} characters.',
  'flaws-unused':
    "Give the number of unused pixels at the strip's start, from 0 to {most}, like unused:2.",
  'flaws-unknown':
    'Choose from: {flaws}. Pits are S1 to S6 and N1 to N6, and the stores SS and NS.',

  'eeprom-file-unusable': 'The simulated board starts with a blank EEPROM. {why}',
  'eeprom-file-bytes': 'It should hold {size} bytes, in hexadecimal.',
  'eeprom-file-unsaved': {
    terminal: 'What the simulated board played by itself could not be saved in {path}: {why}.',
    site: 'Cannot save in this browser: {why}.',
  },
} as const;
