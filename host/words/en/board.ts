// Finding a board, physical or simulated, and talking to it.
// A {command} ends its message, where no full stop can be copied with it.
export const BOARD_EN = {
  'board-silent': {
    terminal:
      'Nothing answers on {path}. For a board with StandardFirmata, use play --firmata uno or mega. For a new one, install the firmware with: {command}',
    site: 'The board does not answer. If it needs the firmware, press “Board not connected”, then “Set up or check the board”.',
    setup:
      "Sowlight's firmware does not answer. Check the USB cable, or install the firmware first.",
  },
  'board-other-firmware': {
    terminal:
      'The device on {path} runs other firmware. For a board with StandardFirmata, use play --firmata uno or mega. Or replace it with: {command}',
    site: 'The board runs other firmware. To replace it, press “Board not connected”, then “Set up or check the board”.',
    setup:
      "Sowlight's firmware does not answer. Check the USB cable, or install the firmware first.",
  },
  'board-loses-lines':
    'The board on {path} answers, but too many lines are lost. Try another USB cable or socket.',
  'board-other-protocol':
    'The board on {path} has firmware {firmware}, which speaks protocol {protocol}, and this program speaks protocol {ours}.',
  'board-too-old':
    'The board on {path} has firmware {firmware}, which is too old for this program.',
  'board-lacks-rgbw':
    'The board on {path} has firmware {firmware}, which cannot drive RGBW pixels.',
  'board-is-newer': {
    terminal: 'Update Sowlight, or go back with: {command}',
    site: 'Use a newer Sowlight, or go back to this one’s firmware with “Set up or check the board”.',
    setup: 'Use a newer Sowlight, or install this one’s firmware to go back.',
  },
  'board-is-older': {
    terminal: 'Update the board with: {command}',
    site: 'Update it with “Set up or check the board”.',
    setup: 'Install the firmware to update it.',
  },

  'port-adapter': '{chip} adapter',
  'port-unknown-device': 'unknown device',
  'port-usb-device': '{maker}, USB {vendorId}:{productId}',
  'port-with-device': '{path} ({device})',
  'port-busy':
    "Cannot open {path}: another program is using it. Close the Arduino IDE's serial monitor or the other sowlight.",
  'port-needs-dialout':
    'Cannot open {path}: permission denied. Add yourself to the dialout group, then log in again.',
  'port-denied': 'Cannot open {path}: permission denied. Give your user access to it.',
  'port-missing': {
    cause: 'Cannot open {path}: there is no such port.',
    terminal: 'Plug the board in, or check --port.',
  },
  'port-brltty':
    'If it appears and vanishes, brltty is taking its CH340: remove the brltty package.',
  'port-not-serial': {
    cause: 'Cannot open {path}: it is not a serial port.',
    terminal: 'Check --port.',
  },
  'port-ch340-driver':
    "Windows cannot set up {path} (SetCommState, error 31). A CH340 clone does that with version 3.8 of WCH's driver: install version 3.5, then plug the board in again.",
  'port-will-not-open': {
    cause: 'Cannot open {path}: {cause}.',
    terminal: 'Check --port, or plug the board in again.',
  },
  'port-refuses-rate':
    'Cannot set {path} to {baudRate} baud ({cause}). Plug the board in again, or choose another rate.',
  'port-list-failed': {
    cause: 'Cannot list the serial ports ({cause}).',
    terminal: "Name the board's with --port PATH.",
  },
  'port-none-found': {
    cause: 'No board found.',
    terminal: 'Plug it in with a USB cable that carries data, or pass --port PATH.',
  },
  'port-board-gone': 'The board is no longer at {path}. Plug it in again.',
  'port-vanished': '{path} went away before it answered. Plug the board in again.',
  'port-left-alone': {
    cause: '{path} did not answer as a Sowlight board, so it is left alone.',
    terminal: 'If it is yours, pass --port {path}, or install the firmware with: {command}',
  },
  'port-tried-later': {
    cause:
      '{path} did not answer as a Sowlight board, so it is left alone for a while and then tried again.',
    terminal: 'If it needs the firmware, install it with: {command}',
  },
  'port-undecided': {
    cause: 'Cannot tell which port is the board: {ports}.',
    terminal: 'Pass --port PATH.',
  },

  'firmata-silent':
    "Nothing answers on {path}. Check that it is the board's port, then upload StandardFirmata with the Arduino IDE (File > Examples > Firmata).",
  'firmata-not-spoken':
    'The device on {path} does not speak Firmata. If it is your board, upload StandardFirmata with the Arduino IDE (File > Examples > Firmata).',
  'firmata-pins-not-set':
    'The Firmata on {path} does not set up its pins. Try another USB cable, or upload StandardFirmata with the Arduino IDE (File > Examples > Firmata).',
  'firmata-other-chip': {
    cause:
      '{found, select, uno {The board on {path} is an Uno, not a Mega.} other {The board on {path} is a Mega, not an Uno.}}',
    terminal: 'Use --firmata {found}.',
  },
  'firmata-unknown-chip':
    'The board on {path} has {pinCount} pins, so it is not {expected, select, uno {an Uno} other {a Mega}}. Use an Uno, a Nano or a Mega.',
  'firmata-is-sowlight': {
    cause: "The board on {path} runs Sowlight's own firmware.",
    terminal: 'Drop --firmata, and the setting "firmata" if you have it.',
  },
  'firmata-no-such-pin':
    'The setting "firmata {list}" has {pin}, which is no digital pin of {chip, select, uno {an Uno} other {a Mega}}.',
  'firmata-usb-pin': 'The setting "firmata {list}" has {pin}, which carries the USB connection.',
  'firmata-pin-twice': 'The setting "firmata {list}" has {pin}, twice.',
  'firmata-pin-shared': 'The setting "firmata {list}" has {pin}, which "firmata {user}" has too.',
  'firmata-free-pins': 'Choose a free pin from D2-D{digital} and A0-A{analog}.',

  'hex-not-hex':
    'Cannot load the firmware: line {line} is not Intel HEX. Build it again for this chip.',
  'hex-damaged': 'Cannot load the firmware: line {line} is damaged. Build it again for this chip.',
  'hex-too-large':
    'Cannot load the firmware: it needs over {bytes} bytes. Build it again for this chip.',
  'hex-unended': 'Cannot load the firmware: its end is missing. Build it again for this chip.',
} as const;
