import type { CLASS_RESULTS_EN } from '../en/class-results.ts';
import type { Translation } from '../language.ts';

export const CLASS_RESULTS_FR: Translation<typeof CLASS_RESULTS_EN> = {
  'page-results': 'Résultats',
  'no-results-yet': 'Chaque partie s’affiche ici quand elle se termine. Il n’y en a pas encore.',
  'wins-by-name': 'Victoires par nom',
  'finished-games': '{games, plural, one {# partie terminée} other {# parties terminées}}',
  'name-at-table': '{name} ({title})',
  'export-results': 'Exporter en CSV',
  'column-name': 'Nom',
  'column-wins': 'Gagnées',
  'column-draws': 'Nulles',
  'column-games': 'Total',
  'column-finished': 'Fin',
  'column-table': 'Table',
  'column-seeds': '{side, select, south {Graines du Sud} other {Graines du Nord}}',
  'column-winner': 'Vainqueur',
  'column-moves': 'Coups',
  'column-note': 'Remarque',
  'own-position': 'Depuis leur propre position',
  'result-draw': 'Égalité',
};
