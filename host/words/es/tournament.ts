import type { TOURNAMENT_EN } from '../en/tournament.ts';
import type { Translation } from '../language.ts';

export const TOURNAMENT_ES: Translation<typeof TOURNAMENT_EN> = {
  'page-tournament': 'Torneo',
  'tournament-start-one': 'Empezar un torneo',
  'tournament-needs-pupils': 'Un torneo necesita al menos dos alumnos en la lista de la clase.',
  'tournament-to-pupils': 'Añadir alumnos a la lista',
  'tournament-kind': 'Tipo de torneo',
  'system-swiss': 'Suizo',
  'system-round-robin': 'Todos contra todos',
  'system-swiss-is':
    'En un suizo, cada alumno juega con otro de puntos parecidos, y terminas cuando quieras. Para {pupils} alumnos, prueba con {rounds, plural, one {# ronda} other {# rondas}}.',
  'system-round-robin-is':
    'En un todos contra todos, cada alumno juega una vez con cada uno de los demás. Para {pupils} alumnos, eso supone {rounds, plural, one {# ronda} other {# rondas}}.',
  'round-number': 'Ronda {round}',
  'round-with-open':
    'Ronda {round}{games, plural, =0 {} one { (# pendiente)} other { (# pendientes)}}',
  'round-start': 'Empezar la ronda {round}',
  'round-starts-at-once':
    'Las partidas de la ronda empiezan enseguida en las tabletas. Una partida sin terminar queda entre las partidas guardadas de su tableta.',
  'round-still-open':
    '{games, plural, one {Una partida de esta ronda no tiene resultado. Queda pendiente, y puedes anotarla más tarde. Esa pareja no volverá} other {# partidas de esta ronda no tienen resultado. Quedan pendientes, y puedes anotarlas más tarde. Esas parejas no volverán}} a enfrentarse.',
  'round-is-last':
    'No puede haber otra ronda, porque no quedan parejas entre los alumnos presentes.',
  'round-take-back': 'Deshacer la ronda',
  'round-take-back-question':
    'Se descartarán las parejas de la ronda {round}, y las partidas empezadas no contarán en el torneo.',
  'round-take-back-first': 'Es la primera ronda, así que ya no habrá torneo.',
  'round-pair-again': 'Volver a emparejar',
  'round-needs-mending':
    'Han llegado o se han ido alumnos. Las partidas con resultado, o con sus dos jugadores, no cambian.',
  'pairings-how':
    'Empieza el nombre de arriba. Elige una pareja para anotar o corregir su resultado.',
  'round-anywhere': 'Cualquier mesa libre',
  'round-no-result': 'Sin resultado',
  'round-absent': 'ausente',
  'round-byes': 'Descanso en esta ronda: {names}',
  'tournament-absent': 'Ausentes ({pupils})',
  'tournament-who-is-absent': '¿Quién falta?',
  'tournament-absent-how':
    'Los alumnos marcados quedan fuera de cada ronda hasta que los desmarques. Conservan sus puntos.',
  'tournament-finish': 'Terminar',
  'tournament-finish-question': 'Se mostrará quién gana. Después puedes reabrir el torneo.',
  'tournament-still-open':
    '{games, plural, one {Una partida aún no tiene} other {# partidas aún no tienen}} resultado.',
  'tournament-reopen': 'Reabrir',
  'tournament-winner': '¡{names} gana el torneo!',
  'tournament-winners': 'Comparten la victoria: {names}',
  'tournament-no-winner': 'El torneo ha terminado sin ningún resultado.',
  'tournament-new': 'Nuevo torneo',
  'tournament-new-question':
    'La clasificación actual se perderá: expórtala antes si la necesitas. Las partidas quedan en Resultados.',
  standings: 'Clasificación',
  'standings-final': 'Clasificación final',
  'column-place': 'Puesto',
  'column-points': 'Puntos',
  'column-tie-break': 'Desempate',
  'column-losses': 'Perdidas',
  'column-byes': 'Descansos',
  'column-starts': 'Partidas empezadas',
  'scoring-swiss': 'Una victoria o un descanso vale 1 punto, y un empate, ½.',
  'scoring-round-robin': 'Una victoria vale 1 punto; un empate, ½; y un descanso, nada.',
  'tie-break-swiss':
    'A igualdad de puntos, va delante el desempate más alto. Suma los puntos de todos tus rivales (Buchholz).',
  'tie-break-round-robin':
    'A igualdad de puntos, va delante el desempate más alto. Suma los puntos de los rivales a los que ganaste y la mitad de los puntos de aquellos con los que empataste (Sonneborn-Berger).',
};
