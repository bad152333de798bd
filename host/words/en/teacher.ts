// The teacher's Wall, and the classes.
export const TEACHER_EN = {
  'join-code': 'Join code',
  'join-code-how': 'Scan this on each tablet, or open the link.',
  'renew-link': 'New link',
  'renew-link-question':
    'The present link will stop working, and every table will ask for the new key. Games and results are kept.',
  'allow-hints': 'Hints',
  'allow-take-backs': 'Take-backs',
  'send-a-game': 'Send a game',
  'sending-sets-aside':
    'Each table starts it at once. An unfinished game stays in its saved games.',
  'field-start-from': 'Start from',
  'start-from-opening': 'The opening',
  'start-from-own-table': 'The position on my Play page',
  'start-from-text': 'A position as text',
  'game-stands': 'Sent to every table, and to any that joins: {rules}.',
  'position-stands': 'A position was sent to every table, and goes to any that joins: {rules}.',
  'withdraw-game': 'Stop sending',
  'results-counted': 'Results ({games})',
  'results-unsaved':
    'This computer cannot save the newest results. Its disk may be full. The tables keep them until it can.',
} as const;
