// The questions that learn a board's wiring, and the faults that they find.
export const SURVEY_EN = {
  'answer-red': 'Red',
  'answer-green': 'Green',
  'answer-blue': 'Blue',
  'answer-mixed': 'Several',
  'answer-none-lit': 'No pit or store is lit',
  'answer-all-lit': 'All 14 are lit',
  'answer-rest-lit': 'All the others are lit',
  'answer-nothing-happens': 'I press it, and nothing happens',
  'answer-ask-again': 'Ask me again',
  'answer-pressed-each': 'Yes, I pressed each one',
  'answer-redo-lights': 'Do the lights again',
  'answer-redo-all': 'Start again with the pits',
  'answer-first': 'First',
  'answer-last': 'Last',
  'answer-inputs':
    '{inputs, select, buttons {{pieces, select, lights {Buttons, no seeds} other {Buttons and real seeds}}} touch {Touch sensors} other {Infrared sensors}}',
  'answer-cap': 'At most {cap} mA',
  'answer-usb': 'USB alone, or not sure',
  'answer-own-supply': 'Their own supply',

  'survey-hands-off': 'Keep your hands off the board.',
  'survey-press': 'Press {pit}.',
  'survey-pit-numbers': 'Each player counts from their own left, so pit 6 is next to their store.',
  'survey-once-more': 'Once more, to be sure.',
  'survey-pit-once-more': 'Once more, firmly, to be sure.',
  'survey-pit-unclear': 'The board did not read that as one clear press.',
  'survey-pits-alike': '{pit} and {other} came out the same, so one was probably a slip.',
  'survey-pits-still-alike':
    '{pit} and {other} still come out the same. Did you press each one when it was named?',
  'survey-which-color': 'What colour are the lights? ({number} of 3)',
  'survey-colors-alike': 'Two colours came out the same, so one was probably a slip.',
  'survey-other-pixels':
    'Mixed colours mean the other kind of pixel, RGBW or RGB, so that is tried now.',
  'survey-still-mixed':
    'If they stay mixed, the signal is garbled: check the ground and the data wire to the strip.',
  'survey-strip-once-more':
    'Once more, to be sure. If the lights have a supply of their own, plug it in.',
  'survey-rgbw-needs-update': {
    cause: 'These look like RGBW pixels, which need newer firmware than this board has.',
    terminal: 'Quit, and run "sowlight flash".',
    page: 'Stop, and update the firmware. Your answers are kept.',
  },
  'survey-light': 'Light {number} of {count}.',
  'survey-point': 'Press the pit that is lit. For a store, hold the pit beside it for a second.',
  'survey-point-on-screen': 'For {pits}, answer on the screen.',
  'survey-lights-at-odds': 'Two answers do not fit together, so one was probably a slip.',
  'survey-lights-still-at-odds':
    'The answers still do not fit together. Either pits were pressed in the wrong order, or the pits and stores do not all have the same number of pixels, as they must.',
  'survey-which-dark':
    'Every light should be on now. If a pit is dark, press it. For a store, hold the pit beside it.',
  'survey-other-dark': 'Is another one dark? Press it too.',
  'survey-dead-is-first':
    'Follow the data wire from pin {pin}. Is {hollow} the first along the strip, or the last?',
  'survey-build': 'What is in the pits of this board?',
  'survey-raise-cap':
    'The lights are limited to {stored} mA now, and this build allows {allowed} mA. Which limit should the board keep?',
  'survey-supply':
    'What powers the lights? Their own supply means 5 V and 3 A, in a socket of its own.',

  'learnt-pin': 'pin {pin}',
  'learnt-silent': 'nothing happens',
  'learnt-dark': 'dark',
  'learnt-list': '{list}',
  'learnt-colors': 'Colours',
  'learnt-colors-rgbw': 'Colours (RGBW)',
  'learnt-light': 'Light {number}',
  'learnt-pixels': 'Pixels',
  'learnt-layout': '{pixels} in each pit{skipped, plural, =0 {} other {, after # unused}}',
  'learnt-build': 'In the pits',
  'learnt-cap': 'Limit',
  'learnt-supply': 'Power for the lights',

  'doctor-good-link': { terminal: '{figures}', page: 'The cable carries everything quickly.' },
  'doctor-setup': {
    terminal:
      'Stored: pieces {pieces}; polarity {polarity}; pixels {pixels}; skipped pixels {skipped}; colour order {colors}; current cap {cap} mA; brightness {brightness}%; input order {inputs}; light order {lights}.',
    page: 'The board knows its wiring. Its lights draw {cap} mA at most.',
  },
  'doctor-unlearnt': {
    cause:
      '{stored, select, true {The wiring of the board differs from the wiring that is stored on it.} other {The board has not learnt its wiring yet.}} That needs no soldering.',
    terminal: 'Run "sowlight setup".',
    page: '“Learn the wiring” puts it right.',
  },
  'doctor-same-pin':
    'Two pits answer on pin {pin}: {pits}. Look for wires that touch, or a bridge of solder.',
  'doctor-bounces': '{input} makes poor contact, twice running. Replace the button.',
  'doctor-dead-strip':
    "The strip is dead after {hollow}, which is its light {number}. Check the data wire to the next light, and that light's 5 V and ground.",
  'doctor-dead-pixel': 'Pixel {number} of {hollow} is dead. Replace that ring.',
  'doctor-no-lights':
    "No light works. Check the data wire from pin {pin} to the strip's input, and the strip's 5 V and ground.",
  'doctor-underfed':
    'USB cannot power these sensors and so many pixels, so the lights will stay dark. Give the lights a supply of their own.',
  'workshop-no-answer': 'The board does not answer. Check its USB cable.',
  'workshop-board-gone':
    'The board has gone. Check its USB cable, and that its lights draw no more than it can give.',
  'workshop-stopped': 'Stopped. Nothing was changed.',

  'doctor-port-open': {
    terminal: '{path} is open.',
    page: 'The port is open.',
  },
  'doctor-firmware': 'Sowlight {version}.',
  'doctor-link': '{errors} of {count} exchanges had to be repeated; a round trip takes {ms} ms.',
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
  'doctor-chatters':
    '{input} is chattering: {edges, plural, one {{edges} change} other {{edges} changes}} with no hand near. Look for a loose wire, or turn the sensor down.',
  'doctor-stuck':
    '{input} is stuck. Look for a jammed button, a short, or something in front of the sensor.',
  'doctor-dead-input':
    '{input} is dead: no press came. Check its wire and its ground, and resolder that pin.',
  'doctor-dead-light-at': 'Light {number} along the strip is dead. Replace that pixel.',
  'doctor-dead-light': 'The light of {hollow} is dead. Replace that pixel.',
  'doctor-inputs-work': 'All 12 work.',
  'doctor-inputs-rest': 'No input is stuck or chattering.',
  'doctor-lights-work': 'All 14 work.',

  'answer-circuit-board': 'It is the Sowlight circuit board',
  'learnt-circuit-board': 'The Sowlight circuit board',
  'circuit-board-stored': 'stored, and ready to play. The other questions only check it',
  'circuit-board-differs': 'no, this board is wired another way',
  'survey-circuit-board':
    'Is SOWLIGHT printed on it, with the lights soldered to that same board? Any other lights would take too much current.',
  'answer-own-build': 'No, I wired it myself',
  'answer-printed': 'Yes, set it up',
} as const;
