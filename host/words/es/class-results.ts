import type { CLASS_RESULTS_EN } from '../en/class-results.ts';
import type { Translation } from '../language.ts';

export const CLASS_RESULTS_ES: Translation<typeof CLASS_RESULTS_EN> = {
  'page-results': 'Resultados',
  'no-results-yet': 'Cada partida aparece aquí cuando termina. Todavía no hay ninguna.',
  'wins-by-name': 'Victorias por nombre',
  'finished-games': '{games, plural, one {# partida terminada} other {# partidas terminadas}}',
  'name-at-table': '{name} ({title})',
  'export-results': 'Exportar en CSV',
  'column-name': 'Nombre',
  'column-wins': 'Ganadas',
  'column-draws': 'Empates',
  'column-games': 'Total',
  'column-finished': 'Final',
  'column-table': 'Mesa',
  'column-seeds': '{side, select, south {Semillas del Sur} other {Semillas del Norte}}',
  'column-winner': 'Gana',
  'column-moves': 'Jugadas',
  'column-note': 'Nota',
  'own-position': 'Desde una posición propia',
  'result-draw': 'Empate',
};
