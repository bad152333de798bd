// Why a move is good, in a child's words.
export const COACH = {
  'hint-swap': 'Swap: the other side is the better one.',
  'hint-wins': 'Pit {pit} wins the game.',
  'hint-only': 'Pit {pit} is your only move.',
  'hint-captures': 'Pit {pit} captures {seeds, plural, one {# seed} other {# seeds}}.',
  'hint-again': 'Pit {pit} ends in your store: move again.',
  'hint-protects': 'Pit {pit} protects pit {saved}.',
  'hint-banks':
    '{seeds, plural, one {Pit {pit} drops a seed in your store.} other {Pit {pit} brings # seeds to your store.}}',
  'hint-threatens': 'Pit {pit} gets a capture ready.',
  'hint-spoils': "Pit {pit} spoils the other player's extra move.",
  'hint-keeps': 'Pit {pit} keeps your seeds on your own side.',
  'hint-least': 'Pit {pit} gives the least away.',
  'hint-guess': 'That is my best guess.',
  'hint-thinking': 'Thinking…',
} as const;
