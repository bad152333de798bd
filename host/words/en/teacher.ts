// The teacher's Wall, and the classes.
export const TEACHER_EN = {
  'join-code': 'Join code',
  'join-code-how': 'Scan this on each tablet, or open the link.',
  'class-only-here':
    'This link opens only on this computer. The window in which you started the class says how to let tablets in.',
  'put-code-away': 'Put the code away',
  'renew-link': 'New link',
  'renew-link-question':
    'The present link will stop working, and every table will ask for the new key. Games and results are kept.',
  'allow-hints': 'Hints',
  'allow-take-backs': 'Take-backs',
  'send-a-game': 'Send a game',
  'sending-sets-aside':
    'Each table starts it at once. An unfinished game stays in its saved games.',
  'sending-interrupts-round':
    'A round is under way. This interrupts its games, until the pupils go back to them.',
  'field-start-from': 'Start from',
  'start-from-opening': 'The opening',
  'start-from-own-table': 'The position on my Play page',
  'start-from-editor': 'A position that I set up',
  'game-stands': 'Sent to every table, and to any that joins: {rules}.',
  'position-stands': 'A position was sent to every table, and goes to any that joins: {rules}.',
  'withdraw-game': 'Stop sending',
  'results-counted': 'Results ({games})',
  'results-unsaved':
    'This computer cannot save the newest results. Its disk may be full. The tables keep them until it can.',

  // On a tile, with room for about twelve letters.
  'stray-off-round': 'Not in round',
  'stray-other-rules': 'Other rules',
  'stray-other-start': 'Other start',

  'class-pages': "The class's pages",
  'tournament-link': 'Tournament ({games} open)',
  'class-unnamed': 'Unnamed class',
  'new-class': 'New class',
  'new-class-explained':
    'Every tablet starts with no names and no games. The class that is here now is kept, and you can go back to it under “Classes”.',
  'field-class-name': "The class's name",
  'class-needs-name': 'Type a name for the class.',
  'start-class': 'Start the class',
  classes: 'Classes',
  'classes-explained':
    'Each class keeps its own pupils, results and tournament. When you go back to one, the tablets bring back its names and games.',
  'class-in-room': 'In the room',
  'open-class': 'Go back to it',
  'rename-class': 'Rename',
  'rename-class-title': 'Rename the class',
  'delete-class': 'Delete',
  'delete-class-title': 'Delete the class',
  'delete-class-question':
    'Delete “{name}” for good? Its pupils, results and tournament go, and so do its names and games on the tablets.',
  'delete-class-in-room': 'This class is in the room. An empty one takes its place.',
} as const;
