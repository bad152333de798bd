import type { APP_GAMES } from '../en/app-games.ts';
import type { Translation } from '../language.ts';

export const APP_GAMES_ES: Translation<typeof APP_GAMES> = {
  'saved-games': 'Partidas guardadas',
  'import-game': 'Importar una partida',
  'no-saved-games-yet': 'Cada partida se guarda mientras juegas. Todavía no hay ninguna.',
  'older-games': 'Más antiguas',
  'two-players': '{south} contra {north}',
  'unfinished-after': 'Sin terminar, tras la jugada {ply}.',
  'mark-played': 'jugado',
  'play-on': 'Seguir desde aquí',
  'export-game': 'Exportar',
  reviewing: 'Repasando la partida',
  'field-move': 'Jugada',
  'review-start': 'El comienzo.',
  'move-of-moves': '{ply} de {plies}',
  'verdict-best': 'No había nada mejor.',
  'verdict-seems-best': 'Parece la mejor jugada.',
  'verdict-cost':
    'Costó {cost, plural, one {# semilla} other {# semillas}}: {best, select, swap {era mejor cambiar de lado} other {era mejor el hoyo {best}}}.',
  'verdict-cost-about':
    'Costó más o menos {cost, plural, one {# semilla} other {# semillas}}: {best, select, swap {era mejor cambiar de lado} other {era mejor el hoyo {best}}}.',
  'verdict-turned': 'Aquí cambió el resultado.',
  'chart-mistake': 'La jugada {ply} costó {cost, plural, one {# semilla} other {# semillas}}',
  'chart-draw': 'Con las mejores jugadas desde aquí, hay empate.',
  'chart-draw-about': 'Con las mejores jugadas desde aquí, parece igualado.',
  'chart-drawn': 'Terminó en empate.',
  'chart-won': '{name} ganó por {margin, plural, one {# semilla} other {# semillas}}.',
  'chart-win':
    'Con las mejores jugadas desde aquí, {name} gana por {margin, plural, one {# semilla} other {# semillas}}.',
  'chart-win-about':
    'Con las mejores jugadas desde aquí, {name} gana por {margin, plural, one {# semilla} other {# semillas}}, más o menos.',
  'chart-dots': 'Los puntos señalan errores.',
  'chart-dots-and-turn': 'Los puntos señalan errores; el resultado cambió en la jugada {ply}.',
  'chart-estimates': 'Algunos valores son aproximados.',
};
