// A player at another host: absence, and requests.
export const OTHER_END = {
  'table-offline': 'The table is offline.',
  'is-away': '{name} is away.',
  'asks-undo': '{name} asks to take a move back.',
  'asks-redo': '{name} asks to play a move again.',
  'asks-new': '{name} asks for a new game.',
  'asks-new-rules': '{name} asks for a new game ({rules}).',
  'how-to-agree': 'The other player agrees by asking for the same, or plays on.',
} as const;
