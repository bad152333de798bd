// Finding and opening a board from a Node host.
export const PORTS_EN = {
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
} as const;
