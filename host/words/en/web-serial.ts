// A physical board in the browser edition.
export const WEB_SERIAL = {
  'serial-unsupported':
    'This browser cannot reach a board, because it has no Web Serial. Use Chrome or Edge on a computer, a Chromebook, Firefox 151 or later on a computer, or Chrome 148 or later on Android. Safari has none, nor has any browser on an iPhone or iPad.',
  'serial-insecure':
    'A page that comes over plain HTTP may not reach a board. Open it at an https address, or save it and open the file, in Chrome, Edge, or Firefox 151 or later.',
  'serial-refused':
    "No board was chosen. Plug it in with a USB cable that carries data, try again, and pick it in the browser's list. If no list appears, allow serial ports in this site's settings, or ask whoever manages this computer.",
  'serial-blocked':
    "This page is not allowed to use serial ports. Open it in a tab of its own and allow them in the site's settings, or ask whoever manages this computer.",
  'serial-chooser-failed':
    'The browser could not list the serial ports ({cause}). Reload the page and try again.',
  'serial-none-chosen': 'No board is chosen yet. Plug it in and choose it.',
  'serial-unplugged':
    'The board is unplugged. Plug it in or, if you already have, choose it again.',
  'serial-choose-again':
    'Plug the board in and choose it again: the browser cannot recognise it by itself.',
  'serial-busy':
    "The board's port is busy. Close the Arduino IDE's serial monitor or whatever else uses it. On Linux, you must also be in the dialout group.",
  'serial-stuck': "The board's port does not respond. Unplug the board and plug it in again.",

  'connect-a-board': 'Connect a board',
  'choose-the-board': 'Choose the board',
  'choose-another-board': 'Choose another board',
  'board-bar-connected': 'Board connected',
  'board-bar-away': 'Board not connected',
  'board-sheet-title': 'Your board',
  'board-away-play-on': 'Meanwhile you can play on the screen, and the board will catch up.',
  'board-set-up-or-check': 'Set up or check the board',
  'back-to-simulator': 'Back to the simulator',
  'each-board-keeps-its-game': 'The board and the simulator each keep their own game.',
} as const;
