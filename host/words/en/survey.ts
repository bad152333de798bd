// The questions that learn a board's wiring, and the faults that they find.
export const SURVEY_EN = {
  'answer-yes': 'Yes',
  'answer-no': 'No',
  'answer-red': 'Red',
  'answer-green': 'Green',
  'answer-blue': 'Blue',
  'answer-seeds': 'Seeds',
  'answer-lights': 'Lights',
  'answer-buttons': 'Buttons',
  'answer-sensors': 'Sensors',

  'workshop-point': 'Press the pit that is lit. For a store, hold the pit beside it for a second.',
  'workshop-no-answer': 'The board does not answer. Check its USB cable.',
  'workshop-board-gone':
    'The board has gone. Check its USB cable, and that its lights draw no more than it can give.',
  'workshop-stopped': 'Stopped. Nothing was changed.',
  'workshop-which-color':
    "What colour are the lights? Press South's pit 1 for red, 2 for green, 3 for blue.",
  'workshop-press': 'Press {pit}.',

  'setup-pit-again': 'That one was {pit}.',
  'setup-next-light': {
    terminal: 'Light {number} of {count}: the same.',
    page: 'Light {number} of {count}.',
  },
  'setup-light-again': '{hollow} was light {number} too. Back to that one.',
  'setup-polarity': 'Step 1 of 5, polarity. Keep your hands off the board.',
  'setup-pits':
    "Step 2 of 5, the pits. Each side's store is at its player's right hand, and pit 6 is next to it.",
  'setup-pixels': 'Step 3 of 5, the number of pixels in a hollow.',
  'setup-lights': 'Step 4 of 5, the order of the lights.',
  'setup-colors': 'Step 5 of 5, the colours.',
  'setup-colors-again': 'Those were two different colours. Once more.',
  'setup-first-pixel':
    'Should no hollow light up, wait ten seconds: the strip may begin with unused pixels.',
  'setup-any-lit': "Is any hollow lit now? For yes, press South's pit 1; for no, its pit 2.",
  'setup-none-lit':
    'No hollow lights up, so nothing was saved. Check the data wire from pin {pin} to the strip, and its 5 V and ground. At most {most} pixels at its start may be unused.',
  'setup-skipped-or-dead': 'Or a pixel at its start is dead, and was taken for an unused one.',
  'setup-real-seeds':
    "One more thing: are real seeds used on this board? For yes, press South's pit 1; for lights alone, its pit 2.",
  'setup-buttons':
    "Has it buttons, or sensors at the rims? For buttons, press South's pit 1; for sensors, its pit 2.",
  'setup-pieces-kept': 'No answer came, so the way to play stays "{pieces}".',
  'setup-no-press': {
    cause: 'No press came for a minute, so nothing was saved.',
    terminal: 'To have the pits and lights tried one by one, run "sowlight doctor --hands".',
    page: '“Find faults” tries the pits and lights one by one.',
  },
  'setup-silent-pit': {
    cause: 'No press came from {pit} for a minute, so nothing was saved.',
    terminal: 'If you pressed it, "sowlight doctor --hands" names the pin to resolder.',
    page: 'If you pressed it, “Find faults” names the pin to resolder.',
  },
  'setup-same-pin':
    '{pit} keeps answering on pin {pin}, as {other} did, so nothing was saved. If each was pressed when it was named, their wires touch: part them.',
  'setup-dark-pixel':
    'No press came for a minute, so nothing was saved. If nothing is lit, pixel {number} along the strip is dead or cut off: check the data wire from pin {pin} to it, and its 5 V and ground.',
  'setup-dark-light':
    'No press came for a minute, so nothing was saved. If nothing is lit, light {number} along the strip is dead: check the data wire into it, or replace it.',

  'doctor-port-open': {
    terminal: '{path} is open.',
    page: 'The port is open.',
  },
  'doctor-firmware': 'Sowlight {version}.',
  'doctor-link': '{errors} of {count} exchanges had to be repeated; a round trip takes {ms} ms.',
  'doctor-setup':
    'Stored: pieces {pieces}; polarity {polarity}; pixels {pixels}; skipped pixels {skipped}; colour order {colors}; current cap {cap} mA; brightness {brightness}%; input order {inputs}; light order {lights}.',
  'doctor-no-setup': 'No setup is stored, so by itself the board goes by the defaults.',
  'doctor-house-rules':
    '{count, plural, =0 {No house rules are stored.} one {{count} set of house rules is stored.} other {{count} sets of house rules are stored.}}',
  'doctor-game':
    '{moves, plural, =0 {It holds a game at its start.} other {It holds a game after move {moves}.}}',
  'doctor-no-game': 'It holds no game to go on with.',
  'doctor-rules-damaged': {
    cause: 'The stored house rules are damaged, so its menu has only the built-in ones.',
    terminal: 'The next "sowlight play" writes them again.',
    page: 'They are written again when you play.',
  },
  'doctor-log-damaged':
    'The log of its games is damaged. Play with a computer to save what can still be read; new games are kept as usual.',
  'doctor-poor-link': 'Try a shorter USB cable, or a socket with no hub.',
  'doctor-input': '{pit} (pin {pin})',
  'doctor-input-among': 'Pin {pin} (one of {pits})',
  'doctor-go-by-pin': 'If the board was never set up, it may be another pit: go by the pin.',
  'doctor-polarity':
    'Most inputs are active with no hand near, so the polarity is not "{polarity}".',
  'doctor-run-setup': {
    terminal: 'Run "sowlight setup".',
    page: '“Learn the wiring” puts that right.',
  },
  'doctor-setup-later': {
    terminal:
      'That needs no soldering: "sowlight setup" learns it, but only once what is broken has been mended.',
    page: 'That needs no soldering: “Learn the wiring” puts it right, but only once what is broken has been mended.',
  },
  'doctor-chatters':
    '{input} is chattering: {edges, plural, one {{edges} change} other {{edges} changes}} with no hand near. Look for a loose wire, or turn the sensor down.',
  'doctor-stuck':
    '{input} is stuck. Look for a jammed button, a short, or something in front of the sensor.',
  'doctor-dead-input':
    '{input} is dead: no press came. Check its wire and its ground, and resolder that pin.',
  'doctor-other-input': '{pit} answers as {input}.',
  'doctor-input-order': 'The pits are wired in another order than is stored or set.',
  'doctor-same-pin':
    '{pit} answers on pin {pin}, as {other} does. Look for wires that touch, or a bridge of solder.',
  'doctor-bounces':
    '{input} is chattering: {edges, plural, one {{edges} change} other {{edges} changes}} in one press. Replace the button.',
  'doctor-point-otherwise': 'If that pit does not work, press any other. If nothing is lit, wait.',
  'doctor-next-light': 'Light {number} of {count}.',
  'doctor-misplaced-light': 'The light for {hollow} is at {found}.',
  'doctor-light-order': 'The lights are laid in another order than is stored or set.',
  'doctor-dead-strip-at':
    'The strip is dead from its light {number} on. Check the data wire into it, and its 5 V and ground.',
  'doctor-dead-light-at': 'Light {number} along the strip is dead. Replace that pixel.',
  'doctor-dead-strip':
    'The strip is dead from {hollow} on. Check the data wire into it, and its 5 V and ground.',
  'doctor-dead-light': 'The light of {hollow} is dead. Replace that pixel.',
  'doctor-colors': 'The colours are mixed up.',
  'doctor-inputs-work': 'All 12 work.',
  'doctor-inputs-rest': 'None is stuck or chattering.',
  'doctor-lights-work': 'All 14 work.',
  'doctor-lights-unchecked': 'They cannot be checked until a pit can answer.',
  'doctor-hands-off': 'Keep your hands off the board.',
} as const;
