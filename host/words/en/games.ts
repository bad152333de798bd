// The Games page: saved games, their review, and importing and exporting them.
export const GAMES_EN = {
  'saved-games': 'Saved games',
  'import-files': 'Import',
  'no-saved-games-yet': 'There are no games here yet. Play one, and it will be saved here.',
  'older-games': 'Older games',
  'two-players': '{south} vs {north}',
  'game-unfinished': 'This game is not finished.',
  'game-won': '{name} won.',
  'game-resigned': '{loser} gave up, so {name} won.',
  'game-drawn': 'It was a draw.',
  'game-agreed': 'They agreed to a draw.',
  'review-game': 'Review',
  'finish-game': 'Play on',
  'mark-played': 'played',
  'mark-better': 'better',
  'play-on': 'Play on from here',
  'export-game': 'Export',
  reviewing: 'Looking for the best moves',
  'field-move': 'Move',
  'review-end': 'The end',
  'review-swap': '{name} swaps sides with the other player.',
  'review-score':
    '{south} has {own, plural, one {# seed} other {# seeds}}, and {north} has {other, plural, one {# seed} other {# seeds}}.',
  'move-of-moves': '{ply} of {plies}',
  'verdict-best': 'That is the best move!',
  'verdict-seems-best': 'That looks like the best move!',
  'verdict-good':
    'That is a good move. {best, select, swap {Swapping sides} other {Pit {best}}} was a little better.',
  'verdict-cost':
    '{best, select, swap {Swapping sides} other {Pit {best}}} was better, by {cost, plural, one {# seed} other {# seeds}}.',
  'verdict-cost-about':
    '{best, select, swap {Swapping sides} other {Pit {best}}} was better, by about {cost, plural, one {# seed} other {# seeds}}.',
  'verdict-turned': 'This move decided the game.',
  'chart-mistake': 'Move {ply} cost {cost, plural, one {# seed} other {# seeds}}',
  'chart-draw': 'If nobody makes a mistake now, it is a draw.',
  'chart-draw-about': 'If nobody makes a mistake now, it will be very close.',
  'chart-ahead': '{name} is ahead',
  'chart-win':
    'If nobody makes a mistake now, {name} wins by {margin, plural, one {# seed} other {# seeds}}.',
  'chart-win-about':
    'If nobody makes a mistake now, {name} wins by about {margin, plural, one {# seed} other {# seeds}}.',
  'chart-dots': 'The red dots are the biggest mistakes.',
  'chart-no-dots': 'Nobody made a big mistake.',

  'record-line-cut': 'The last line, {text}, is cut short, and is left out.',
  'record-ends-in-nuls':
    '{count, plural, one {The file ends in a NUL character, as after a power cut.} other {The file ends in # NUL characters, as after a power cut.}}',
  'record-read-up-to':
    '{ply, plural, =0 {No move is left of the game.} other {The game is read up to move #, and any later moves are lost.}}',
  'record-has-result': 'The game is there up to its result.',
  importing: 'Adding your files: {done, number} of {all, number}',
  'imported-new': 'The game has been added.',
  'imported-known': 'You have this game already.',
  'imported-longer': 'You had this game already. Its later moves have been added.',
  'imported-fork': 'You have this game with different moves. Both are kept.',
  'imported-in-play':
    'This game is being played now, so not all of it could be added. Start a new game, then import it again.',
  'imported-unfinished':
    'It stops after move {ply}, before the end. If more was played, the file was cut short.',
  'imported-rules': 'The rules “{name}” have been added. Pick them in “New game”.',
  'imported-rules-known': 'You have these rules already. They are called “{name}”.',
  'imported-rules-renamed': 'Other rules have that name, so these have been added as “{name}”.',
  'imported-ladder': 'The opponents beaten there now count as beaten here too.',
  'import-unknown': 'This is not a game or a set of rules, so it was left out.',
  'import-settings': 'These are the settings of another board or computer. Yours stay as they are.',
  'import-results':
    'This is a list for a spreadsheet. It has no moves, so there is no game to add.',
  'import-not-loaded': 'The import could not start. Reload this page, and try again.',

  'games-saved-by-host':
    'The player who invited you keeps the games of this table. This list has only your own games.',
  'games-out-of-reach':
    'The computer that runs the game is out of reach, so the saved games are too. Trying again…',
  'looking-for-games': 'Looking for games…',
  'search-games': 'Search the games',
  'no-games-match': 'No game has “{search}” on it. Try a player’s name.',
  'no-older-games': 'There are no older games.',
  'newer-games': 'Newer games',
  'games-page': 'Page {page, number}',
  'games-pages': 'Pages of games',
  'game-damaged': 'A damaged game',
  'game-unopened': 'A game that cannot be opened',
  'game-current': 'Current game',
  'delete-game': 'Delete',
  'delete-game-title': 'Delete this game?',
  'delete-game-warning': 'You cannot get it back.',
  'delete-game-yes': 'Delete for good',
  'delete-game-no': 'Keep it',
  'current-game-stays':
    'This game is still on a board. Start a new game there, and then you can delete it.',
  'cannot-delete-game': {
    cause: 'Cannot delete the game.',
    terminal: 'Check that {path} may be changed.',
  },

  'all-games': 'All games',
  'previous-move': 'Previous move',
  'next-move': 'Next move',
  'next-mistake': 'Next mistake',
  'play-on-at-host': 'Only the player who invited you can play on from a saved game.',
  'better-here':
    '{best, select, swap {Swapping is the better move here.} other {Pit {best} is the better move here.}}',
  'played-on': 'Playing on from a saved game, after move {ply}.',
  'brought-back':
    '{ply, plural, =0 {Your game is back, at its start.} other {Your game is back, after move #.}}',
  'taken-over':
    '{ply, plural, =0 {This is the game as the board left it, at its start.} other {This is the game as the board left it, after move #.}}',

  'export-everything': 'Export everything',
  exporting: 'Making the zip…',
  'archive-too-big': 'It is over {megabytes} MB. Zip only the folders “games” and “rule-sets”.',
  'archive-unpacks-too-big': 'It unpacks to over {megabytes} MB. Split it into smaller zips.',
  'archive-too-many': 'It has over {most, number} files. Split it into smaller zips.',
  'archive-damaged': 'This zip is damaged, cut short or locked with a password.',
  'archive-no-games': 'It has no new games.',
  'archive-games': '{games, plural, one {# game has} other {# games have}} been added.',
  'archive-sets':
    '{sets, plural, one {# set of rules has} other {# sets of rules have}} been added.',
  'archive-longer': '{longer, plural, one {# game has} other {# games have}} gained later moves.',
  'archive-known': '{known, plural, one {# was here already.} other {# were here already.}}',
  'archive-unsaved':
    '{unsaved, plural, one {# game is} other {# games are}} not saved. Put that right, then import the zip again.',
  'archive-more-remarks': '{count, plural, one {There is # more.} other {There are # more.}}',
} as const;
