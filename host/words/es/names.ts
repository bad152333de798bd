import type { DEFAULT_NAMES_EN } from '../en/names.ts';
import type { Translation } from '../language.ts';

export const DEFAULT_NAMES_ES: Translation<typeof DEFAULT_NAMES_EN> = {
  'player-number': 'Jugador {number}',
  'set-kalah': 'kalah',
  'set-empty-capture': 'captura en vacío',
  'set-relay': 'relevos',
  'set-oware': 'oware',
  'set-house': 'de la casa',
  'set-house-rules': 'reglas de la casa',
  'set-altered': '{name} (reglas de la casa)',
  'set-numbered': '{name} {copy}',
  'our-rules': 'Nuestras reglas',
};
