// The puzzles, and their page.
export const PUZZLES_EN = {
  'page-puzzles': 'Puzzles',
  'theme-again': 'Move again',
  'theme-chains': 'Chains',
  'theme-captures': 'Captures',
  'theme-protect': 'Protect a pit',
  'theme-trap': 'Set a trap',
  'theme-feeding': 'Feed and starve',
  'theme-endgame': 'Win the endgame',
  'theme-finale': 'The great relay',
  'idea-again':
    'When your last seed lands in your store, you move again. So play that pit first, and get your other move as well.',
  'idea-chains':
    'Each move changes the pits that it passes, and can get the next one ready. In the right order, one turn can go on and on.',
  'idea-captures':
    'One capture wins more seeds than many plain moves. Look for it before every move, and for a free move that gets it ready.',
  'idea-protect':
    'Before you move, ask what the other player would love to do next. Then move those seeds away, add to them, or spoil the pit that aims at them.',
  'idea-trap':
    'A quiet move can be stronger than a greedy one. Get a capture ready that the other player cannot stop.',
  'idea-feeding':
    'In Oware you must give seeds to an empty row, if you can. If you cannot, the game ends and you keep yours, so plan what you give.',
  'idea-endgame':
    'At the end, the seeds in your row are yours. Keep them on your side, and count who will run out of moves first.',
  'idea-finale':
    'Whoever starts a Relay can win before the other player has moved. It takes 25 moves, and only two ways get this many seeds.',
  'tip-again':
    'Which pit has just enough seeds to reach your store? See what that move does to your other pits.',
  'tip-chains':
    'Every move but the last must end in your store. Which order gets the next pit ready, and spoils none?',
  'tip-relay':
    'Follow the last seed. If it lands on other seeds, you keep sowing. If it lands in your store, you move again.',
  'tip-captures':
    'Find a full pit across from one of yours that is empty, or could be. Can a last seed land there, maybe after a free move?',
  'tip-captures-oware':
    'Find pits in the other row that will have 2 or 3 seeds, side by side. Which of your pits ends in the last of them?',
  'tip-protect': "Pretend that it is the other player's turn. What could they capture? Stop that.",
  'tip-trap':
    'Do not capture yet. Which move gets a capture ready, whatever the other player does?',
  'tip-feeding':
    'Count the seeds that would cross to the other row. Give seeds that you can capture back, or none at all.',
  'tip-endgame':
    'Count the moves that each row has left. Seeds that stay in your row count for you.',
  'tip-last-turn': 'This is your last turn. Which moves win the most seeds right now?',
  'tip-mistake': 'Look for a free move, a capture, or a pit of yours that is in danger.',
  'goal-bank':
    'Add {seeds, plural, one {# seed} other {# seeds}} to your store {turns, plural, one {this turn} other {in # turns}}, so that it has {total}.',
  'goal-protect':
    'Do not let the other player win {seeds, plural, =0 {any seeds} one {more than # seed} other {more than # seeds}} on their next turn.',
  'goal-win': 'Win the game.',
  'goal-mistake':
    'Here pit {pit} cost {seeds, plural, one {# seed} other {# seeds}} by the end of the game. Find the best move.',
  'fault-bank':
    'After pit {pit}, {seeds, plural, =0 {your store gets nothing} one {your store gets only # seed} other {your store gets only # seeds}}.',
  'fault-protect':
    'After pit {pit}, the other player can win {seeds, plural, one {# seed} other {# seeds}}.',
  'fault-loses': 'After pit {pit}, the other player can win.',
  'fault-draws': 'After pit {pit}, the other player can get a draw.',
  'fault-line': 'After pit {pit}, you cannot reach the goal.',
  'fault-costs': 'Pit {pit} gives away {seeds, plural, one {# seed} other {# seeds}}.',
  'fault-not-best':
    'Pit {pit} is better, but it still gives away {seeds, plural, one {# seed} other {# seeds}}.',
  'puzzle-title': '{theme} #{number}',
  'mistake-title': 'Your game, move {ply}',
  'puzzle-checking': 'Checking…',
  'puzzle-watch': 'Watch what happens.',
  'puzzle-right': 'Right!',
  'puzzle-again': 'Right! Move again.',
  'puzzle-go-on': 'Good so far. Your turn.',
  'puzzle-other-game': 'This one is {rules}.',
  'puzzle-turn': 'Turn {turn} of {turns}.',
  'puzzle-try-another': 'Try another pit.',
  'puzzle-solved': 'Solved! {stars, plural, one {# star} other {# stars}}.',
  'puzzle-hint-pit': 'Play pit {pit}.',
  'puzzle-wait': "Wait for the other player's move.",
  'puzzle-is-solved': 'This puzzle is solved.',
  'not-in-a-puzzle': 'You cannot do that in a puzzle.',
  'no-such-puzzle': 'There is no puzzle {id}.',
  'no-such-mistake': 'That move is not a proven mistake, so it makes no puzzle.',
  'puzzle-stopped': 'The board has gone back to the game.',
  'puzzle-level': '{rules} · level {level}',
  'puzzle-mark-bank': 'goal: {seeds}',
  'puzzle-mark-protect': 'at most {seeds}',
  'puzzle-show-pit': 'Show me',
  'puzzle-restart': 'Start again',
  'puzzle-next': 'Next',
  'puzzle-rules': 'Rules',
  'puzzle-of-day': 'Puzzle of the day',
  'puzzle-carry-on': 'Next on your path',
  'puzzle-player': 'Who is solving?',
  'puzzle-both': 'Both of us',
  'puzzle-needs-name': 'Tap “Names” and say who you are, so that your teacher sees your stars.',
  'puzzles-solved': '{solved} of {puzzles} solved',
  'puzzle-tile': '{title}: {stars, plural, =0 {not solved} one {# star} other {# stars}}',
  'all-puzzles': 'All puzzles',
  'theme-was-sent': 'Your teacher has sent you these.',
  'back-to-review': 'Back to the review',
  'mistake-as-puzzle': 'Find the better move',
  'imported-puzzles': 'The puzzle stars in it have been added.',
  'stars-not-in-class': 'Puzzle stars cannot be imported at a table in a class.',
} as const;
