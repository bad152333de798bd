import type { TEACHER_EN } from '../en/teacher.ts';
import type { Translation } from '../language.ts';

export const TEACHER_ES: Translation<typeof TEACHER_EN> = {
  'join-code': 'Código',
  'join-code-how': 'Escanéalo con cada tableta, o abre el enlace.',
  'class-only-here':
    'Este enlace solo se abre en esta computadora. La ventana en la que iniciaste la clase dice cómo dejar entrar a las tabletas.',
  'put-code-away': 'Ocultar el código',
  'renew-link': 'Nuevo enlace',
  'renew-link-question':
    'El enlace actual dejará de funcionar y cada mesa pedirá la clave nueva. Las partidas y los resultados se conservan.',
  'allow-hints': 'Pistas',
  'allow-take-backs': 'Deshacer',
  'send-a-game': 'Enviar partida',
  'sending-sets-aside':
    'Cada mesa la empieza enseguida. Una partida sin terminar queda entre sus partidas guardadas.',
  'sending-interrupts-round':
    'Hay una ronda en marcha. Esto interrumpe sus partidas hasta que cada mesa vuelva a la suya.',
  'field-start-from': 'Empezar desde',
  'start-from-opening': 'El principio',
  'start-from-own-table': 'La posición de mi página Jugar',
  'start-from-editor': 'Una posición que preparo',
  'game-stands': 'Enviada a todas las mesas, y a las que lleguen: {rules}.',
  'position-stands':
    'Se envió una posición a todas las mesas, y la recibirán las que lleguen: {rules}.',
  'withdraw-game': 'Dejar de enviar',
  'results-counted': 'Resultados ({games})',
  'results-unsaved':
    'Este equipo no puede guardar los últimos resultados. Puede que su disco esté lleno. Las mesas los conservan mientras tanto.',

  'stray-off-round': 'Fuera de ronda',
  'stray-other-rules': 'Otras reglas',
  'stray-other-start': 'Otro inicio',

  'class-pages': 'Páginas de la clase',
  'tournament-link': 'Torneo ({games} por jugar)',
  'class-unnamed': 'Clase sin nombre',
  'new-class': 'Nueva clase',
  'new-class-explained':
    'Cada tableta empieza de cero. La clase que está ahora se conserva, y puedes volver a ella en «Clases».',
  'field-class-name': 'Nombre de la clase',
  'class-needs-name': 'Escribe un nombre para la clase.',
  'start-class': 'Empezar la clase',
  classes: 'Clases',
  'classes-explained':
    'Cada clase conserva sus estudiantes, sus resultados y su torneo. Cuando vuelves a una, las tabletas recuperan sus nombres y sus partidas.',
  'class-in-room': 'En el aula',
  'open-class': 'Volver a ella',
  'rename-class': 'Renombrar',
  'rename-class-title': 'Renombrar la clase',
  'delete-class': 'Eliminar',
  'delete-class-title': 'Eliminar la clase',
  'delete-class-question':
    '¿Eliminar «{name}» para siempre? Se eliminan sus estudiantes, sus resultados y su torneo, y también sus nombres y sus partidas en las tabletas.',
  'delete-class-in-room': 'Esta clase está en el aula. Una vacía ocupará su lugar.',
};
