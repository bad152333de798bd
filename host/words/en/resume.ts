// Which game a host opens, and the games that a board played by itself.
export const RESUME_EN = {
  resumed: {
    cause:
      '{moves, plural, =0 {Resumed the last game ({rules}) at its start.} other {Resumed the last game ({rules}) after move {moves}.}}',
    terminal: '--new starts another.',
  },
  'settings-rules-unusable':
    'This game keeps its own rules, but the ones that the settings name cannot be used. {why}',
  'board-game-rules': "The board's game has other rules than the last one here: {rules}.",
  'board-game-kept': {
    terminal:
      '{count, plural, one {A game that the board played by itself is saved as {ids}.} other {# games that the board played by itself are saved as {ids}.}}',
    page: '{count, plural, one {A game that the board played by itself is under Games.} other {# games that the board played by itself are under Games.}}',
  },
  'board-game-flagged': {
    terminal: "{flag} asks for another game than the board's, which is saved as {id}.",
  },
  'board-game-displaces': {
    terminal: "The board's game takes the place of an unfinished one, which is kept as {id}.",
    page: 'The unfinished game that was here is under Games.',
  },
  'board-game-elsewhere': {
    terminal:
      'Game {id} went on with another computer. The moves that the board saw are now saved here too.',
    page: 'A game went on with another computer. The moves that the board saw are now under Games too.',
  },
  'board-game-cut': {
    terminal: 'Game {id} is saved as far as move {ply}. The board has lost any later moves.',
    page: 'A game is under Games as far as move {ply}. The board has lost any later moves.',
  },
  'board-game-gone': {
    terminal: 'The board no longer has game {id}, so its end may be missing.',
    page: 'The board no longer has the game that was here, so its end may be missing.',
  },
  'board-games-overwritten': 'The board has room for about six games, so its oldest ones are gone.',
  'board-games-unsaved':
    "The board's games cannot be saved here yet. They stay on the board, which has room for about six.",
  'board-log-damaged':
    "The board's log of games is damaged, so moves or whole games may be missing.",
  'board-was-elsewhere':
    'The board has been plugged into another computer since then, which may have the game.',
  'board-match-partial': 'The score counts only the wins that this computer knows of.',
  'board-game-differs': {
    terminal:
      "The board's game had other moves on this computer. That version is kept too, as {id}.",
    page: "The board's game had other moves here. Both versions are under Games.",
  },

  'flag-sets-aside': {
    terminal: '{flag} asks for a new game. The unfinished one is kept as {id}.',
  },
  'first-against-position': {
    terminal: '--first says {first}, but the position has {side} to move. Leave out --first.',
  },
} as const;
