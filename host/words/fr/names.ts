import type { DEFAULT_NAMES_EN } from '../en/names.ts';
import type { Translation } from '../language.ts';

export const DEFAULT_NAMES_FR: Translation<typeof DEFAULT_NAMES_EN> = {
  'player-number': 'Joueur {number}',
  'set-kalah': 'kalah',
  'set-empty-capture': 'capture à vide',
  'set-relay': 'relais',
  'set-oware': 'awalé',
  'set-house': 'maison',
  'set-house-rules': 'règles maison',
  'set-altered': '{name} (règles maison)',
  'set-numbered': '{name} {copy}',
  'our-rules': 'Nos règles',
};
