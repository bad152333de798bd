import type { APP_GAMES } from '../en/app-games.ts';
import type { Translation } from '../language.ts';

export const APP_GAMES_FR: Translation<typeof APP_GAMES> = {
  'saved-games': 'Parties enregistrées',
  'import-game': 'Importer une partie',
  'no-saved-games-yet':
    'Chaque partie est enregistrée pendant que tu joues. Il n’y en a pas encore.',
  'older-games': 'Plus anciennes',
  'two-players': '{south} contre {north}',
  'unfinished-after': 'Inachevée, après le coup {ply}.',
  'mark-played': 'joué',
  'play-on': 'Reprendre ici',
  'export-game': 'Exporter',
  reviewing: 'Analyse de la partie',
  'field-move': 'Coup',
  'review-start': 'Le début.',
  'move-of-moves': '{ply} sur {plies}',
  'verdict-best': 'Il n’y avait pas mieux.',
  'verdict-seems-best': 'Cela semble être le meilleur coup.',
  'verdict-cost':
    'Ce coup a coûté {cost, plural, one {# graine} other {# graines}} : {best, select, swap {il valait mieux changer de camp} other {le trou {best} était meilleur}}.',
  'verdict-cost-about':
    'Ce coup a coûté environ {cost, plural, one {# graine} other {# graines}} : {best, select, swap {il valait mieux changer de camp} other {le trou {best} était meilleur}}.',
  'verdict-turned': 'La partie a basculé ici.',
  'chart-mistake': 'Le coup {ply} a coûté {cost, plural, one {# graine} other {# graines}}',
  'chart-draw': 'Avec les meilleurs coups à partir d’ici, il y a égalité.',
  'chart-draw-about': 'Avec les meilleurs coups à partir d’ici, la partie semble équilibrée.',
  'chart-drawn': 'La partie a fini à égalité.',
  'chart-won': '{name} a gagné avec {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-win':
    'Avec les meilleurs coups à partir d’ici, {name} gagne avec {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-win-about':
    'Avec les meilleurs coups à partir d’ici, {name} gagne avec environ {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-dots': 'Les points marquent les erreurs.',
  'chart-dots-and-turn': 'Les points marquent les erreurs ; la partie a basculé au coup {ply}.',
  'chart-estimates': 'Certaines valeurs sont des estimations.',
};
