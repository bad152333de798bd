// The guided page that takes a board from blank to playing.
export const GUIDE = {
  'answer-yes': 'Yes',
  'answer-no': 'No',
  'answer-red': 'Red',
  'answer-green': 'Green',
  'answer-blue': 'Blue',
  'answer-seeds': 'Seeds',
  'answer-lights': 'Lights',
  'answer-buttons': 'Buttons',
  'answer-sensors': 'Sensors',

  'guide-connecting': 'Talking to the board…',
  'guide-starting-firmware': 'Starting the firmware…',
  'guide-trying-link': 'Trying the USB link…',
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
    '{pieces, select, lights {The wiring is stored on the board, for play with lights alone.} seeds {The wiring is stored on the board, for play with real seeds and buttons.} other {The wiring is stored on the board, for play with real seeds and sensors.}}',
  'guide-faults':
    '{count, plural, =0 {Nothing is wrong with this board.} one {Found # problem.} other {Found # problems.}}',
  'guide-stopped': 'Stopped.',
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
  'guide-outcome-skipped': '(skipped)',
  'guide-outcome-stopped': '(stopped)',
  'guide-outcome-failed': '(failed)',
  'guide-outcome-faulty': '(problems found)',
  'guide-do-connect': 'Look at the board',
  'guide-do-flash': 'Install the firmware',
  'guide-do-setup': 'Learn the wiring',
  'guide-do-doctor': 'Find faults',
  'guide-about-connect': 'This finds out what is on the board, and changes nothing.',
  'guide-about-flash':
    'This takes some seconds. Any wiring and games that are stored on the board stay.',
  'guide-about-setup':
    'Pits and lights may be soldered in any order. You press the pits that are shown, and then the ones that light up. Nothing is stored until the end.',
  'guide-about-doctor':
    'You press each pit and point out each light, and whatever is broken is named, with its pin. Each question waits ten seconds.',
  'guide-update': 'Update the firmware',
  'guide-try-again': 'Try again',
  'guide-check-again': 'Check again',
  'guide-skip': 'Skip',
  'guide-stop': 'Stop',
  'guide-replace': 'Replace it',
  'guide-keep': 'Keep it',
  'guide-keep-open': 'Keep this page open, and the board plugged in.',
  'guide-press-here': 'Press',
  'guide-point-pit': 'A pit is lit: tap it.',
  'guide-point-store': 'A store is lit: hold pit 6.',
  'guide-in-order': 'What is in order',
  'guide-check-port': 'Port:',
  'guide-check-firmware': 'Firmware:',
  'guide-check-eeprom': 'Memory:',
  'guide-check-link': 'USB link:',
  'guide-check-inputs': 'Pits:',
  'guide-check-lights': 'Lights:',
  'guide-ready': 'Ready to play',
  'guide-play': 'If the board has been playing by itself, its game goes on here.',
  'guide-plays-alone':
    'With buttons, it also plays with no computer: move its cable to a phone charger, and press a pit.',
  'guide-not-ready': 'Not ready yet',
  'guide-needs-firmware':
    "Play needs a board on which Sowlight's firmware answers. Go back to “Connect” or “Firmware”.",
  'guide-letting-go': 'Finishing with the board…',

  'rehearsal-title': 'Rehearse on a practice board',
  'rehearsal-welcome':
    'Try every step on a simulated board that starts blank and is wired wrongly. It needs no hardware, and changes none of your games or settings.',
  rehearse: 'Rehearse',
  'rehearse-again': 'Rehearse again',
  'rehearsal-how': 'Tap or hold the pits in the picture, or use Tab and the space bar.',
  'rehearsal-game':
    'Each tap goes through the wiring that the practice board has learnt. This game is not kept.',
  'rehearsal-unplug': 'Unplug',
  'rehearsal-plug': 'Plug in',
  'rehearsal-break': 'Break two parts',
  'rehearsal-mend': 'Mend them',
  'rehearsal-end': 'Leave',
} as const;
