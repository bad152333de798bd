import type { TEACHER_EN } from '../en/teacher.ts';
import type { Translation } from '../language.ts';

export const TEACHER_ES: Translation<typeof TEACHER_EN> = {
  'join-code': 'Código',
  'join-code-how': 'Escanéalo con cada tableta, o abre el enlace.',
  'renew-link': 'Nuevo enlace',
  'renew-link-question':
    'El enlace actual dejará de funcionar y cada mesa pedirá la clave nueva. Las partidas y los resultados se conservan.',
  'allow-hints': 'Pistas',
  'allow-take-backs': 'Deshacer',
  'send-a-game': 'Enviar partida',
  'sending-sets-aside':
    'Cada mesa la empieza enseguida. Una partida sin terminar queda entre sus partidas guardadas.',
  'field-start-from': 'Empezar desde',
  'start-from-opening': 'El principio',
  'start-from-own-table': 'La posición de mi página Jugar',
  'start-from-text': 'Una posición escrita',
  'game-stands': 'Enviada a todas las mesas, y a las que lleguen: {rules}.',
  'position-stands':
    'Se envió una posición a todas las mesas, y la recibirán las que lleguen: {rules}.',
  'withdraw-game': 'Dejar de enviar',
  'results-counted': 'Resultados ({games})',
  'results-unsaved':
    'Este equipo no puede guardar los últimos resultados. Puede que su disco esté lleno. Las mesas los conservan mientras tanto.',
};
