// What is amiss with a board's stored setup, and the sheet that changes it.
export const BOARD_SETUP_EN = {
  'setup-notice-title': 'Setup',
  'setup-notice-store': 'Store on the board',
  'setup-notice-later': 'Not now',
  'setup-lacking': {
    cause: 'This board has no wiring stored, so it uses these settings: {keys}.',
    terminal: 'If they are right for it, "{command}" stores them on it.',
    page: 'Store them only if they are right for this board. It then keeps them wherever it goes.',
  },
  'settings-ignored': {
    cause: 'These settings are ignored for this board: {keys}.',
    terminal: 'If they are right for it, "{command}" stores them. If not, remove those lines.',
  },
  'setup-cap-lowered': {
    cause:
      'This board has sensors, so its current cap of {own} mA can overload USB. It runs at {cap} mA instead{rings, select, true {, which leaves the rings dim} other {}}. If you store that cap, the board uses it on a charger too.',
    terminal:
      'With touch sensors or a supply of its own it can be brighter: choose those in the app, under Options, “Board settings”.',
    page: 'With touch sensors or a supply of its own it can be brighter: choose those under Options, “Board settings”.',
  },
  'setup-cap-dark':
    'The rings stay dark: they draw {dark} mA unlit, and the current cap is {cap} mA. Give them a supply of their own, and tick that in “Board settings”.',
  'setup-damaged': {
    cause: 'The setup stored on this board is damaged, so the defaults are used.',
    terminal: 'Run "sowlight setup".',
    page: "Set the board up again at the host's computer.",
    site: 'Mend it with “Set up or check the board”.',
    setup: '“Learn the wiring” puts that right.',
  },
  'setup-now-stored': 'Stored on the board, and read back.',
  'setup-not-stored':
    'The board did not confirm that it has stored its setup. Check its USB cable, and try again.',

  'board-settings': 'Board settings',
  'board-settings-pieces': 'Way to play',
  'board-settings-lights': 'Lights alone',
  'board-settings-seeds': 'Real seeds',
  'board-settings-sensed': 'Real seeds, sensed at the rims',
  'board-settings-inputs': 'The pits have',
  'board-settings-buttons': 'Buttons',
  'board-settings-touch': 'Touch sensors',
  'board-settings-infrared': 'Infrared sensors',
  'board-settings-supply': 'The rings have a power supply of their own',
  'board-settings-cap': 'Current cap: {cap} mA.',
  'board-settings-confirm':
    'I have checked that it is built like this. If not, a higher cap can overload USB.',
  'board-settings-unconfirmed':
    'This raises the current cap, so first tick that you have checked the board.',
  'board-settings-stored': 'The board has stored all this.',
  'board-settings-not-stored': 'Not stored yet.',
  'board-settings-unplugged': 'The board is not connected, so nothing can be stored.',
  'board-settings-flags':
    'The host was started with other values. If you store these, they replace those values.',
  'board-settings-no-wiring': {
    cause:
      'This board has no wiring stored yet, so it cannot store these settings. The set-up asks for them too.',
    terminal: 'Run "sowlight setup".',
    page: "Set the board up at the host's computer.",
    site: 'Start it with “Set up or check the board”.',
  },
} as const;
