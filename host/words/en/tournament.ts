// The teacher's Tournament page.
export const TOURNAMENT_EN = {
  'page-tournament': 'Tournament',
} as const;
