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
  'column-round': 'Ronde',
  'results-how': 'Choisis une partie pour corriger ou retirer son résultat.',
  'results-more': 'Afficher la suite',
  'results-find': 'Chercher un nom',
  'results-none-found': 'Aucune partie n’a de joueur de ce nom.',
  'result-verb': '{winner, select, south {bat} north {perd contre} other {à égalité avec}}',
  'result-mark-typed': 'Saisi à la main',
  'result-mark-corrected': 'Corrigé',
  'result-mark-verdict': '{verdict, select, draw {Nul par accord} other {Par abandon}}',
  'result-mark-round': 'Tournoi, ronde {round}',
  'result-mark-surplus': 'Non compté : cette rencontre a un autre résultat',
  'result-type-in': 'Saisir un résultat',
  'result-correct': 'Corriger le résultat',
  'result-save': 'Enregistrer',
  'result-seeds-of': 'Graines : {name}',
  'result-seeds-optional':
    'Les graines sont facultatives. Si tu donnes les deux nombres, ils désignent le vainqueur.',
  'result-name-unlisted':
    '{name} n’est pas sur la liste des élèves. Vérifie l’orthographe avant d’enregistrer.',
  'result-needs-names': 'Donne les noms des deux joueurs.',
  'result-needs-winner': 'Choisis le vainqueur, ou l’égalité.',
  'result-bad-seeds': 'Donne les graines par un nombre entier de 0 à {most}.',
  'result-outside-tournament':
    'Ce résultat ne comptera pas dans le tournoi. Pour une partie du tournoi, choisis sa rencontre sur la page Tournoi.',
  'result-in-round':
    'Cette partie compte dans la ronde {round} du tournoi, tant qu’elle oppose ces deux joueurs.',
  'result-is-surplus':
    'Cette rencontre du tournoi a deux résultats. Pour que celui-ci compte à coup sûr, retire l’autre.',
  'result-remove': 'Retirer le résultat',
  'result-remove-question':
    'Le résultat de la partie entre {south} et {north} sera retiré pour de bon.',
  'result-remove-in-round':
    'Leur partie de la ronde {round} sera de nouveau en attente, sauf si elle a un autre résultat.',
};
