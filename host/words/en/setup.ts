// Connecting a board, installing its firmware, and the guided page.
export const SETUP_EN = {
  'serial-unsupported':
    'This browser cannot reach a board, because it has no Web Serial. Use Chrome or Edge on a computer, a Chromebook, Firefox 151 or later on a computer, or Chrome 148 or later on Android. Safari has none, nor has any browser on an iPhone or iPad.',
  'serial-insecure':
    'A page that comes over plain HTTP may not reach a board. Open it at an https address, or save it and open the file, in Chrome, Edge, or Firefox 151 or later.',
  'serial-refused':
    "Not in the browser's list? Plug the board in with a USB cable that carries data. If no list appears, allow serial ports in this site's settings, or ask whoever manages this computer.",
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

  'guide-connecting': 'Talking to the board…',
  'guide-starting-firmware': 'Starting the firmware…',
  'guide-found-blank': 'This Arduino has no firmware yet.',
  'guide-found-unfinished': "This Arduino has an unfinished copy of Sowlight's firmware.",
  'guide-found-foreign':
    "This Arduino has firmware that is not Sowlight's. A new one often comes with a program that blinks.",
  'guide-found-mute':
    "This Arduino has Sowlight's firmware, but that does not answer. Install it again.",
  'guide-found-old': "This board has Sowlight's firmware {version}. It can be updated to {latest}.",
  'guide-found-current': "This board has Sowlight's firmware {version}.",
  'guide-has-setup': 'It knows its wiring.',
  'guide-no-setup': 'It has not learnt its wiring yet.',
  'guide-setup-damaged': 'The wiring stored on it is damaged, so learn the wiring again.',
  'guide-replace-question':
    "Replace the firmware that is on this Arduino with Sowlight's? No copy of it is kept.",
  'guide-setup-stored':
    'The wiring is stored on the board, for play with {pieces, select, lights {lights alone} seeds {real seeds and buttons} other {real seeds and sensors}}. Its lights are limited to {cap} mA.',
  'guide-not-stored':
    'Your answers are not stored on the board yet. Keep this page open during the repair, then press “Check again”.',
  'guide-faults':
    '{count, plural, =0 {No faults found} one {# fault found} other {# faults found}}',
  'guide-answers-kept':
    'Your answers are kept while this page is open. They are not stored on the board yet.',
  'guide-goes-on': 'This step goes on by itself once the board can be reached.',
  'guide-maybe-another':
    'That was before the board was unplugged. If this is another board, press “Start again”.',
  'guide-half-written':
    'The board is unharmed, but may do nothing until the firmware is installed again.',

  'guide-title': 'Set up a board',
  'guide-welcome':
    'Plug in an Arduino Uno or Nano, and choose it from the browser’s list. This page then installs the firmware, learns how the board is wired, and finds any faults.',
  'guide-steps': 'Steps',
  'guide-what-now': 'What to do now',
  'guide-step-connect': 'Connect',
  'guide-step-flash': 'Firmware',
  'guide-step-setup': 'Wiring',
  'guide-step-doctor': 'Faults',
  'guide-outcome-done': '(done)',
  'guide-outcome-failed': '(failed)',
  'guide-outcome-faulty': '(faults found)',
  'guide-do-connect': 'Look at the board',
  'guide-do-flash': 'Install the firmware',
  'guide-do-setup': 'Learn the wiring',
  'guide-do-doctor': 'Find faults',
  'guide-about-connect': 'This finds out what is on the board, and changes nothing.',
  'guide-about-flash':
    'This takes some seconds. Any wiring and games that are stored on the board stay.',
  'guide-about-setup':
    'Pits and lights may be soldered in any order. You press the pits that are shown, and then the ones that light up. Nothing is timed, and any answer can be changed. If you have the Sowlight circuit board, say so at the first question: that sets it up.',
  'guide-about-doctor':
    'You press each pit and point out each light, and whatever is broken is named, with its pin. Nothing on the board is changed.',
  'guide-update': 'Update the firmware',
  'guide-not-now': 'Not now',
  'guide-try-again': 'Try again',
  'guide-check-again': 'Check again',
  'guide-stop': 'Stop',
  'guide-go-on': 'Go on',
  'guide-start-again': 'Start again',
  'guide-replace': 'Replace it',
  'guide-keep': 'Keep it',
  'guide-keep-open': 'Keep this page open, and the board plugged in.',
  'guide-press-here': 'Press',
  'guide-back': 'Back',
  'guide-last-answer': 'Last answer: {label} ({value})',
  'guide-change-answer': 'Change an answer',
  'guide-pick-answer': 'Pick a question to answer again. The others are kept.',
  'guide-stage-pits': 'The pits',
  'guide-stage-colors': 'The colours',
  'guide-stage-lights': 'The lights',
  'guide-stage-build': 'Play and power',
  'guide-lose-title': 'Lose your answers?',
  'guide-lose-question':
    'They are not stored on the board yet, so you would have to give them again.',
  'guide-lose-no': 'Keep them',
  'guide-lose-yes': 'Throw them away',
  'guide-free-try':
    'Try each pit: it should light up in orange, and have the right name here. If not, change its answer. For a store, hold the pit beside it.',
  'guide-tried': 'Lit now: {hollow}',
  'guide-in-order': 'What works',
  'guide-check-port': 'Port:',
  'guide-check-firmware': 'Firmware:',
  'guide-check-eeprom': 'Memory:',
  'guide-check-link': 'USB link:',
  'guide-check-inputs': 'Pits:',
  'guide-check-lights': 'Lights:',
  'guide-check-wiring': 'Wiring:',
  'guide-ready': 'Ready to play',
  'guide-play': 'If the board has been playing by itself, its game goes on here.',
  'guide-play-unlearnt': 'Play with the standard wiring',
  'guide-plays-alone':
    'With buttons, it also plays with no computer: move its cable to a phone charger, and press a pit.',
  'guide-letting-go': 'Finishing with the board…',

  'rehearsal-title': 'Rehearse on a practice board',
  'rehearsal-welcome':
    'Try every step on a simulated board that starts blank and is wired wrongly. It needs no hardware, and changes none of your games or settings.',
  rehearse: 'Rehearse',
  'rehearse-again': 'Rehearse again',
  'rehearsal-how': 'Tap or hold the pits in the picture, or use Tab and the space bar.',
  'rehearsal-game':
    'Each tap goes through the wiring that the practice board has learnt. With sensors, hold a pit to pick it. This game is not kept.',
  'rehearsal-unplug': 'Unplug',
  'rehearsal-plug': 'Plug in',
  'rehearsal-break': 'Break two parts',
  'rehearsal-mend': 'Mend them',
  'rehearsal-end': 'Leave',

  'flash-lost': {
    cause: 'The board on {path} stopped answering.',
    terminal: 'Check its cable, then run the same command again.',
    page: 'Check its USB cable, then try again.',
  },
  'flash-press-reset': "Press the board's reset button now (trying {rate} baud).",
  'flash-press-reset-again': "Press the board's reset button again (trying {rate} baud).",
  'flash-no-bootloader':
    'No bootloader answers on {path} at {rate} baud. Check that it is the port of an Uno or a Nano with nothing wired to D0 and D1, then try again.',
  'flash-no-bootloader-at-either':
    'No bootloader answers on {path} at {rate} or {other} baud. Check that it is the port of an Uno or a Nano with nothing wired to D0 and D1, then try again.',
  'flash-looking': {
    terminal: 'Looking for the bootloader on {path}.',
    page: 'Looking for the bootloader…',
  },
  'flash-other-chip':
    'The board on {path} has an {chip} (signature {signature}), so nothing was written. Use an Uno or a Nano with an ATmega328P.',
  'flash-unknown-chip':
    'The board on {path} has an unknown chip (signature {signature}), so nothing was written. Use an Uno or a Nano with an ATmega328P.',
  'flash-other-board':
    'The board on {path} is an Arduino {model}, which is not supported: it has another chip, so nothing was written. Use an Uno R3 or a classic Nano, with an ATmega328P.',
  'flash-lgt8f':
    'The board on {path} has an LGT8F328P, which is not supported: it only resembles an ATmega328P, so nothing was written. Use an Uno or a Nano with an ATmega328P.',
  'flash-not-erased':
    'The chip does not erase a page that is written twice. That is the mark of an LGT8F328P, which is not supported: it only resembles an ATmega328P. Use an Uno or a Nano with an ATmega328P.',
  'flash-found-ours': "Found an {chip} at {rate} baud, with Sowlight's firmware {version}.",
  'flash-found-blank': 'Found an {chip} at {rate} baud, with no firmware.',
  'flash-found-unfinished':
    "Found an {chip} at {rate} baud, with an unfinished copy of Sowlight's firmware.",
  'flash-found-foreign': 'Found an {chip} at {rate} baud, with other firmware.',
  'flash-mismatch': {
    cause: 'The read-back differs from the firmware at address 0x{address}.',
    terminal:
      'Run the same command again with another USB cable; if the address is the same, the chip is worn out.',
    page: 'Try again with another USB cable; if the address is the same, the chip is worn out.',
  },
  'flash-no-greeting':
    'The firmware was written and read back, but does not answer on {path}. Plug the board in again, and check that it is a 16 MHz one.',
  'flash-declined': 'Nothing was written: the board keeps its firmware.',
  'flash-writing': 'Writing',
  'flash-reading-back': 'Reading back',
} as const;
