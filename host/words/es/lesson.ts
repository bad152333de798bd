import type { LESSON_EN } from '../en/lesson.ts';
import type { Translation } from '../language.ts';

export const LESSON_ES: Translation<typeof LESSON_EN> = {
  'how-to-play': 'Cómo se juega',
  'take-lesson': 'Hacer la lección de cinco minutos',
  'lesson-uses-board': 'Toma prestado el tablero. Tu partida se queda como está.',
  'lesson-next': 'Siguiente',
  'lesson-finish': 'Volver a la partida',
  'lesson-again': 'Repetir',
  'lesson-skip': 'Dejar la lección',
  'lesson-astray': 'Ese no era, pero no pasa nada. Pulsa «Repetir».',
  'these-rules': 'Estas reglas: {rules}',
  'lesson-of-lessons': 'Lección {lesson} de {lessons}',
  'lesson-sowing': 'Sembrar',
  'lesson-sowing-task': 'Eres el Sur, el de las luces ámbar. Juega el hoyo que tiene 4 semillas.',
  'lesson-sowing-praise':
    'Una semilla se quedó en tu granero. Es un punto, y nadie te lo puede quitar.',
  'lesson-sowing-pits-praise':
    'Las semillas se saltaron tu granero. Solo una captura lleva semillas allí.',
  'lesson-lap': 'Toda la vuelta',
  'lesson-lap-task': 'Juega tu hoyo lleno y no lo pierdas de vista.',
  'lesson-lap-praise': 'Las semillas se lo saltaron, así que sigue vacío.',
  'lesson-extra-move': 'Otra jugada',
  'lesson-extra-move-task':
    'Uno de tus hoyos tiene las semillas justas para llegar a tu granero. Juégalo.',
  'lesson-extra-move-praise': 'La última semilla cayó en tu granero, así que te toca otra vez.',
  'lesson-relay': 'Seguir sembrando',
  'lesson-relay-task': 'Juega el hoyo 1 y mira dónde cae su última semilla.',
  'lesson-relay-praise': 'Cayó entre otras, así que se recogieron todas y la siembra siguió.',
  'lesson-capture': 'Capturar',
  'lesson-capture-task':
    'El Norte tiene 5 semillas frente a un hoyo tuyo vacío. Haz que tu última semilla caiga en ese hoyo vacío.',
  'lesson-capture-praise':
    'Seis semillas en una jugada. ¡Cuidado! Tu rival puede hacerte lo mismo.',
  'lesson-chain-task': 'Juega el hoyo 6. Su última semilla deja 2 en el hoyo 3 del Norte.',
  'lesson-chain-praise': 'Siete semillas de tres hoyos. Cuidado con tus hoyos que tienen 1 o 2.',
  'lesson-grand-slam': 'El gran slam',
  'lesson-grand-slam-task': 'Juega el hoyo 6, que capturaría todo lo que tiene el Norte.',
  'lesson-grand-slam-praise': 'No se capturó nada, así que el Norte puede seguir jugando.',
  'lesson-feeding': 'Alimentar',
  'lesson-feeding-task': 'El Norte no tiene semillas. Juega el hoyo que llega a su fila.',
  'lesson-feeding-praise': 'Ahora el Norte tiene con qué jugar.',
  'lesson-ending': 'El final',
  'lesson-ending-task': 'Juega tu última semilla.',
  'lesson-ending-praise':
    'Tu fila está vacía, así que la partida termina. Tu granero es el más lleno: ganas tú.',
  'lesson-last-pit-task': 'Juega tu último hoyo.',
  'lesson-no-move-praise': 'Le toca al Norte, que no tiene semillas. Así que la partida termina.',
  'lesson-unfed-praise':
    'Ninguna jugada del Norte puede alimentarte, así que la partida termina. Ganas tú.',
  'lesson-majority': 'Más de la mitad',
  'lesson-majority-rule':
    'La partida también termina en cuanto un granero tiene más de la mitad de las semillas.',
  'lesson-majority-task': 'Hay 20 semillas y tú tienes 10. Lleva una más a tu granero.',
  'lesson-majority-capture-task': 'Hay 20 semillas y tú tienes 9. Captura dos más.',
  'lesson-majority-praise': 'Con 11 de 20 nadie puede alcanzarte, así que ganas al instante.',
  'lesson-lay-out': 'Primero pon las semillas en su sitio.',
  'lesson-watch': 'Mira adónde van las semillas.',

  'lesson-pie': 'La regla del pastel',
  'lesson-pie-open': 'Empieza la partida por el Sur, con el hoyo que tiene 4 semillas.',
  'lesson-pie-swap':
    'Ahora eres el Norte. Prefieres tener el punto del Sur, así que cambia de lado. En el tablero, mantén pulsados los hoyos 3 y 4.',
  'lesson-pie-swap-pits':
    'Ahora eres el Norte. Te gusta más el lado del Sur, así que cambia de lado. En el tablero, mantén pulsados los hoyos 3 y 4.',
  'lesson-pie-praise':
    'Si tu primera jugada es demasiado buena, tu rival puede quedarse con tu lado. Así el juego es justo.',
};
