// The computer player's own news. Its advice is in coach.ts.
export const OPPONENT = {
  'learning-endgames': 'Learning endgames, once only: {percent}%.',
  'endgames-learnt': 'Endgames learnt.',
  'analyzer-failed': 'The computer player failed: {why}.',
  'analyzer-stopped': 'Stopped.',
} as const;
