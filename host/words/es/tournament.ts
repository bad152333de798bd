import type { TOURNAMENT_EN } from '../en/tournament.ts';
import type { Translation } from '../language.ts';

export const TOURNAMENT_ES: Translation<typeof TOURNAMENT_EN> = {
  'page-tournament': 'Torneo',
};
