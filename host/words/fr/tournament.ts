import type { TOURNAMENT_EN } from '../en/tournament.ts';
import type { Translation } from '../language.ts';

export const TOURNAMENT_FR: Translation<typeof TOURNAMENT_EN> = {
  'page-tournament': 'Tournoi',
  'tournament-start-one': 'Lancer un tournoi',
  'tournament-needs-pupils': 'Un tournoi demande au moins deux élèves sur la liste de la classe.',
  'tournament-to-pupils': 'Ajouter des élèves à la liste',
  'tournament-kind': 'Type de tournoi',
  'system-swiss': 'Système suisse',
  'system-round-robin': 'Toutes rondes',
  'system-swiss-is':
    'En système suisse, chacun rencontre un élève qui a à peu près autant de points, et tu termines quand tu veux. Pour {pupils} élèves, prévois {rounds, plural, one {# ronde} other {# rondes}}.',
  'system-round-robin-is':
    'En toutes rondes, chacun rencontre une fois tous les autres. Pour {pupils} élèves, cela fait {rounds, plural, one {# ronde} other {# rondes}}.',
  'round-number': 'Ronde {round}',
  'round-with-open':
    'Ronde {round}{games, plural, =0 {} one { (# en attente)} other { (# en attente)}}',
  'round-start': 'Lancer la ronde {round}',
  'round-starts-at-once':
    'Les parties de la ronde commencent aussitôt sur les tablettes. Une partie inachevée reste dans les parties enregistrées de sa tablette.',
  'round-still-open':
    '{games, plural, one {# partie de cette ronde n’a pas de résultat. Elle reste en attente, et tu pourras la saisir plus tard.} other {# parties de cette ronde n’ont pas de résultat. Elles restent en attente, et tu pourras les saisir plus tard.}} Ces adversaires ne se rencontreront plus.',
  'round-is-last':
    'Il ne peut pas y avoir d’autre ronde, car il ne reste aucune rencontre possible entre les élèves présents.',
  'round-take-back': 'Annuler la ronde',
  'round-take-back-question':
    'Les rencontres de la ronde {round} seront supprimées, et les parties commencées ne compteront pas dans le tournoi.',
  'round-take-back-first': 'C’est la première ronde, il n’y aura donc plus de tournoi.',
  'round-pair-again': 'Refaire les paires',
  'round-needs-mending':
    'Des élèves sont arrivés ou partis. Les parties qui ont un résultat, ou leurs deux joueurs, ne changent pas.',
  'pairings-how':
    'Le nom du haut commence. Choisis une rencontre pour saisir ou corriger son résultat.',
  'round-anywhere': 'Tablette ou plateau',
  'round-no-result': 'Sans résultat',
  'round-absent': 'pas là',
  'round-byes': 'Au repos dans cette ronde : {names}',
  'tournament-absent': 'Absents ({pupils})',
  'tournament-who-is-absent': 'Qui est absent ?',
  'tournament-absent-how':
    'Les élèves cochés ne jouent plus de ronde tant que tu ne les décoches pas. Ils gardent leurs points.',
  'tournament-finish': 'Terminer',
  'tournament-finish-question': 'Le vainqueur sera affiché. Tu pourras rouvrir le tournoi ensuite.',
  'tournament-still-open':
    '{games, plural, one {# partie n’a} other {# parties n’ont}} pas encore de résultat.',
  'tournament-reopen': 'Rouvrir',
  'tournament-winner': '{names} remporte le tournoi !',
  'tournament-winners': 'Vainqueurs ex æquo : {names}',
  'tournament-no-winner': 'Le tournoi s’est terminé sans aucun résultat.',
  'tournament-new': 'Nouveau tournoi',
  'tournament-new-question':
    'Le classement actuel sera perdu : exporte-le d’abord si tu en as besoin. Les parties restent dans Résultats.',
  standings: 'Classement',
  'standings-final': 'Classement final',
  'column-place': 'Rang',
  'column-points': 'Score',
  'column-tie-break': 'Départage',
  'column-losses': 'Perdues',
  'column-byes': 'Repos',
  'column-starts': 'Parties commencées',
  'scoring-swiss': 'Une victoire ou un repos vaut 1 point, et une partie nulle ½.',
  'scoring-round-robin':
    'Une victoire vaut 1 point, une partie nulle ½, et un repos ne rapporte rien.',
  'tie-break-swiss':
    'À score égal, le plus haut départage passe devant. Il additionne les points de tous tes adversaires (Buchholz).',
  'tie-break-round-robin':
    'À score égal, le plus haut départage passe devant. Il additionne les points de ceux que tu as battus, et la moitié des points de ceux avec qui tu as fait partie nulle (Sonneborn-Berger).',
};
