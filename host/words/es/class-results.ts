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
  'column-round': 'Ronda',
  'results-how': 'Elige una partida para corregir o quitar su resultado.',
  'results-more': 'Mostrar más',
  'results-find': 'Buscar un nombre',
  'results-none-found': 'Ninguna partida tiene un jugador con ese nombre.',
  'result-verb': '{winner, select, south {ganó a} north {perdió con} other {empató con}}',
  'result-mark-typed': 'Anotado a mano',
  'result-mark-corrected': 'Corregido',
  'result-mark-verdict': '{verdict, select, draw {Empate acordado} other {Por abandono}}',
  'result-mark-round': 'Torneo, ronda {round}',
  'result-mark-surplus': 'No cuenta: esta pareja tiene otro resultado',
  'result-type-in': 'Anotar un resultado',
  'result-correct': 'Corregir el resultado',
  'result-save': 'Guardar',
  'result-seeds-of': 'Semillas: {name}',
  'result-seeds-optional':
    'Puedes dejar las semillas en blanco. Si anotas las dos cifras, ellas deciden quién gana.',
  'result-name-unlisted':
    '{name} no está en la lista de estudiantes. Revisa cómo se escribe antes de guardar.',
  'result-needs-names': 'Escribe los nombres de los dos jugadores.',
  'result-needs-winner': 'Elige quién gana, o un empate.',
  'result-bad-seeds': 'Escribe las semillas como un número entero de 0 a {most}.',
  'result-outside-tournament':
    'Esto no contará en el torneo. Para una partida del torneo, elige su pareja en la página Torneo.',
  'result-in-round':
    'Esta partida cuenta en la ronda {round} del torneo, mientras sea entre estos dos jugadores.',
  'result-is-surplus':
    'Esta pareja del torneo tiene dos resultados. Para asegurarte de que cuente este, quita el otro.',
  'result-remove': 'Quitar el resultado',
  'result-remove-question': 'El resultado de {south} contra {north} se quitará para siempre.',
  'result-remove-in-round':
    'Su partida de la ronda {round} volverá a estar pendiente, salvo que tenga otro resultado.',
};
