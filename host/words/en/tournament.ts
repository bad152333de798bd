// The teacher's Tournament page.
export const TOURNAMENT_EN = {
  'page-tournament': 'Tournament',
  'tournament-start-one': 'Start a tournament',
  'tournament-needs-pupils': "A tournament needs at least two pupils on the class's list.",
  'tournament-to-pupils': 'Add pupils to the list',
  'tournament-kind': 'Kind of tournament',
  'system-swiss': 'Swiss',
  'system-round-robin': 'Round robin',
  'system-swiss-is':
    'In a Swiss, pupils meet others with about as many points, and you finish when you like. For {pupils} pupils, try {rounds, plural, one {# round} other {# rounds}}.',
  'system-round-robin-is':
    'In a round robin, everyone plays everyone else once. For {pupils} pupils, that is {rounds, plural, one {# round} other {# rounds}}.',
  'round-number': 'Round {round}',
  'round-with-open':
    'Round {round}{games, plural, =0 {} one { (# game open)} other { (# games open)}}',
  'round-start': 'Start round {round}',
  'round-starts-at-once':
    "The round's games start on the tablets at once. A tablet's unfinished game stays in its saved games.",
  'round-still-open':
    '{games, plural, one {One game of this round has no result. It stays open, and you can type it in later. That pair} other {# games of this round have no result. They stay open, and you can type them in later. Those pairs}} will not meet again.',
  'round-is-last':
    'There can be no further round, because no pairs are left among the pupils who are here.',
  'round-take-back': 'Take back the round',
  'round-take-back-question':
    'The pairings of round {round} will be dropped, and games that have begun will not count in the tournament.',
  'round-take-back-first': 'This is the first round, so there will be no tournament.',
  'round-pair-again': 'Pair again',
  'round-needs-mending':
    'Pupils have come or gone. Games that have a result, or both their players, stay as they are.',
  'pairings-how': 'The upper name starts. Choose a pairing to type in or correct its result.',
  'round-anywhere': 'Any tablet or board',
  'round-no-result': 'No result',
  'round-absent': 'absent',
  'round-byes': 'Bye (no game in this round): {names}',
  'tournament-absent': 'Absent ({pupils})',
  'tournament-who-is-absent': 'Who is absent?',
  'tournament-absent-how':
    'Pupils who are ticked are left out of each round until you untick them. They keep their points.',
  'tournament-finish': 'Finish',
  'tournament-finish-question':
    'The winner will be shown. You can reopen the tournament afterwards.',
  'tournament-still-open':
    '{games, plural, one {One game has} other {# games have}} no result yet.',
  'tournament-reopen': 'Reopen',
  'tournament-winner': '{names} wins the tournament!',
  'tournament-winners': 'Joint winners: {names}',
  'tournament-no-winner': 'The tournament has finished without any results.',
  'tournament-new': 'New tournament',
  'tournament-new-question':
    'The present standings will be lost, so export them first if you need them. The games stay in Results.',
  standings: 'Standings',
  'standings-final': 'Final standings',
  'column-place': 'Place',
  'column-points': 'Points',
  'column-tie-break': 'Tie-break',
  'column-losses': 'Losses',
  'column-byes': 'Byes',
  'column-starts': 'Games started',
  'scoring-swiss': 'A win or a bye is 1 point, and a draw is ½.',
  'scoring-round-robin': 'A win is 1 point, a draw is ½, and a bye is nothing.',
  'tie-break-swiss':
    'On equal points, the higher tie-break is ahead. It adds up the points of everyone you have played (Buchholz).',
  'tie-break-round-robin':
    'On equal points, the higher tie-break is ahead. It adds up the points of everyone you beat, and half the points of everyone you drew with (Sonneborn-Berger).',
} as const;
