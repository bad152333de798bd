// The settings and a board's stored setup, where they disagree.
export const BOARD_SETUP_EN = {
  'setup-notice-title': 'Setup',
  'setup-notice-store': 'Store on the board',
  'setup-notice-later': 'Not now',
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
} as const;
