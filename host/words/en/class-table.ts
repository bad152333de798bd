// What a class adds to the page of a pupil's table.
export const CLASS_TABLE_EN = {
  'teacher-out-of-reach': 'The teacher cannot see this table just now. Play on: it will catch up.',
  'field-table-name': "This table's name",
  'save-names': 'Save',
  'not-in-class': 'This table is not in the class.',
  'class-key-title': "The class's key",
  'class-key-enter': 'Type the key',
  'class-key-how': 'The key is the last 8 letters of the link that your teacher shows.',
  'class-key-wrong': "That is not this class's key. Check each letter, or ask your teacher.",
  'class-key-join': 'Join the class',

  'names-editing': 'Names',
  'names-asked': 'Who is playing?',
  'names-claiming': 'Who played?',
  'pick-name':
    '{side, select, south {Who is South?} other {Who is North?}} Tap your name, or type it above.',
  'pick-other-name':
    "Tap another name to put it {side, select, south {in South's place} other {in North's place}}.",
  'same-name-twice': 'Both players have the same name. Add a letter of the last name to one.',
  'whose-game': "If the game on the board is someone else's, start a new one.",
  'names-for-new-game': 'New game with these names',
  'names-for-this-game': 'Save for this game',

  'class-line': 'In the class',
  'result-unnamed': 'A name is missing from this result.',
  'say-who-played': 'Say who played',
  'sent-game-left': 'This is not the game that the teacher sent.',
  'sent-game-start': "Start the teacher's game",
  'continue-game': 'Continue this game',

  'round-pair': '{first} against {second}',
  'round-game': 'Round {round}: {pair}.',
  'round-starts': '{name} starts.',
  'round-also-at': 'This game is also at {table}.',
  'round-game-waits': 'Still to play here: {pair}.',
  'round-go-back': 'Go back to it',
  'round-game-over':
    'This game of round {round} is over. Play for fun until the teacher starts another round.',
  'game-not-in-round': 'This game is not part of the round.',
  'round-is-gone':
    'The round of this game is no longer being played. Ask your teacher whether to finish it.',
  'round-games': 'Games of round {round}',
  'round-how':
    'Tap your game to play it here. The player who is named first starts. If your name is missing, you have no game in this round.',
  'round-pair-done': 'Finished',
  'round-pair-here': 'At this table',
  'round-pair-at': 'At {table}',
  'round-pair-free': 'Needs a table or a board',
  'round-confirm': 'Play this game here?',
  'round-takes': 'This game is at {table}. Moves that were made there do not come with it.',
  'round-leaves': 'The game on this board is not over. It will be kept under Games.',
  'round-play-here': 'Play it here',
} as const;
