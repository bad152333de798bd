// The Games page: saved games, their review, and importing and exporting them.
export const GAMES_EN = {
  'saved-games': 'Saved games',
  'import-game': 'Import a game',
  'no-saved-games-yet': 'Every game is saved as you play it. There are none yet.',
  'older-games': 'Older games',
  'two-players': '{south} and {north}',
  'unfinished-after': 'Unfinished, after move {ply}.',
  'mark-played': 'played',
  'play-on': 'Play on from here',
  'export-game': 'Export',
  reviewing: 'Reviewing the game',
  'field-move': 'Move',
  'review-start': 'The start.',
  'move-of-moves': '{ply} of {plies}',
  'verdict-best': 'Nothing was better.',
  'verdict-seems-best': 'It looks like the best move.',
  'verdict-cost':
    '{best, select, swap {It cost {cost}: swapping was better.} other {It cost {cost}: pit {best} was better.}}',
  'verdict-cost-about':
    '{best, select, swap {It cost about {cost}: swapping was better.} other {It cost about {cost}: pit {best} was better.}}',
  'verdict-turned': 'The result turned here.',
  'chart-mistake': 'Move {ply} cost {cost}',
  'chart-draw': 'With best play from here, it is a draw.',
  'chart-draw-about': 'With best play from here, it looks about even.',
  'chart-drawn': 'It ended in a draw.',
  'chart-won': '{name} won by {margin}.',
  'chart-win': 'With best play from here, {name} wins by {margin}.',
  'chart-win-about': 'With best play from here, {name} wins by about {margin}.',
  'chart-dots': 'Dots mark mistakes.',
  'chart-dots-and-turn': 'Dots mark mistakes; the result turned on move {ply}.',
  'chart-estimates': 'Some values are estimates.',

  'record-line-cut': 'The last line, {text}, is cut short, and is left out.',
  'record-ends-in-nuls':
    '{count, plural, one {The file ends in a NUL character, as after a power cut.} other {The file ends in # NUL characters, as after a power cut.}}',
  'record-read-up-to':
    '{ply, plural, =0 {No move is left of the game.} other {The game is read up to move #, and any later moves are lost.}}',
  'record-has-result': 'The game is there up to its result.',
  'imported-known': 'That game was here already, and the file has no move that is new to it.',
  'imported-longer': 'That game was here already. The file’s later moves have been added to it.',
  'imported-fork': 'Another version of this game is here, with different moves. Both are kept.',
  'imported-in-play':
    'That game is in play here, so not all of the file could be added. Import it again once a new game has begun.',
  'imported-unfinished':
    'The imported game is unfinished: it stops after move {ply}. If more was played, the file was cut short.',

  'games-saved-by-host':
    'Games at this table are saved by its host, and not here. This list has only the games that were hosted or imported here.',
  'games-out-of-reach': 'The host is out of reach, so the saved games are too. Trying again…',
  'looking-for-games': 'Looking for games…',
  'search-games': 'Search by name',
  'no-games-match': 'No saved game has a player called “{search}”.',
  'no-older-games': 'There are no older games.',
  'newer-games': 'Newer games',
  'games-page': 'Page {page, number}',
  'games-pages': 'Pages of games',
  'game-damaged': 'A damaged game',
  'game-unopened': 'A game that cannot be opened',
  'game-current': 'Current game',
  'delete-game': 'Delete',
  'delete-game-title': 'Delete this game?',
  'delete-game-warning': 'This cannot be undone.',
  'delete-game-yes': 'Delete for good',
  'delete-game-no': 'Keep it',
  'current-game-stays':
    'That is the current game of a table on this host. It can be deleted once a new game has begun there.',
  'cannot-delete-game': {
    cause: 'Cannot delete the game.',
    terminal: 'Check that {path} may be changed.',
  },

  'all-games': 'All games',
  'previous-move': 'Previous move',
  'next-move': 'Next move',
  'play-on-before': 'Playing on starts before this move.',
  'play-on-at-host': 'Only the host of this table can play on from a saved game.',
  'better-here':
    '{best, select, swap {Swapping is the better move here.} other {Pit {best} is the better move here.}}',
  'played-on': 'Playing on from a saved game, after move {ply}.',
  'brought-back':
    '{ply, plural, =0 {The game before is back, at its start.} other {The game before is back, after move #.}}',
  'taken-over':
    '{ply, plural, =0 {This is the game as the board left it, at its start.} other {This is the game as the board left it, after move #.}}',

  'export-everything': 'Export everything',
  'import-archive': 'Import a zip',
  'archive-too-big': 'It is over {megabytes} MB. Zip only the folders “games” and “rule-sets”.',
  'archive-unpacks-too-big': 'It unpacks to over {megabytes} MB. Split it into smaller zips.',
  'archive-too-many': 'It has over {most, number} files. Split it into smaller zips.',
  'archive-damaged': 'It is no zip, or it is damaged, cut short or locked with a password.',
  'archive-stray': 'It is no text file in “games” or “rule-sets”.',
  'archive-settings-stay': 'The settings here stay as they are.',
  'archive-renamed': 'Its name was taken, so it is kept as “{name}”.',
  'archive-added':
    'Added {games, plural, one {# game} other {# games}} and {sets, plural, one {# rule set} other {# rule sets}}.',
  'archive-longer': '{longer, plural, one {# game has} other {# games have}} gained later moves.',
  'archive-known': '{known, plural, one {# was here already.} other {# were here already.}}',
  'archive-remarks': 'Passed over or changed',
  'archive-more-remarks': '{count, plural, one {There is # more.} other {There are # more.}}',
} as const;
