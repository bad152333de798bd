import type { CLASSROOM_EN } from '../en/classroom.ts';
import type { Translation } from '../language.ts';

export const CLASSROOM_ES: Translation<typeof CLASSROOM_EN> = {
  'hints-are-off': 'Tu profe ha desactivado las pistas.',
  'take-backs-are-off': 'Tu profe no permite deshacer jugadas ahora.',
  'positions-are-off':
    'Mientras tu profe tenga la ayuda desactivada, las partidas empiezan desde el principio.',
  'review-needs-hints': 'Sin pistas, solo se repasa una partida cuando ha terminado.',
  'from-teacher': 'Tu profe ha enviado una partida nueva: {rules}.',
  'sent-game-unplayable': 'La partida que ha enviado tu profe no se puede jugar aquí. {why}',
  'bad-class-link':
    'El enlace de una clase es como http://192.168.1.20:4848/table/kmtwbzhd, con una clave al final. Aparece en la página del docente.',
  'class-key-refused':
    'Esta mesa no está en la clase: falta la clave, o es incorrecta o antigua. La página de tu profe muestra el enlace, con la clave al final.',
  'not-in-class': 'Esta mesa no está en la clase.',
  'class-key-title': 'Clave de la clase',
  'class-key-enter': 'Escribir la clave',
  'class-key-how': 'La clave son las 8 últimas letras del enlace que muestra tu profe.',
  'class-key-wrong': 'Esa no es la clave de esta clase. Revisa cada letra o pregunta a tu profe.',
  'class-key-join': 'Entrar en la clase',
  'game-not-counted':
    'Este resultado no se añadió a los de la clase. La partida no empezó en esta mesa, o ya tenía un resultado.',
  'class-change-unsaved':
    'No ha cambiado nada, porque este equipo no puede guardar ahora. Puede que su disco esté lleno.',

  'teacher-out-of-reach': 'Tu profe no ve esta mesa ahora. Sigue jugando: ya se pondrá al día.',
  'names-title': 'Nombres',
  'field-table-name': 'Nombre de esta mesa',
  'save-names': 'Guardar',
  'class-watcher': '¿Eres estudiante?',
  'teachers-page': 'Esta es la página del docente. Solo se abre con su enlace.',
  'take-a-table': 'Juega en tu propia mesa',

  'join-code': 'Código',
  'join-code-how': 'Escanéalo con cada tableta, o abre el enlace.',
  'renew-link': 'Nuevo enlace',
  'renew-link-question':
    'El enlace actual dejará de funcionar y cada mesa pedirá la clave nueva. Las partidas y los resultados se conservan.',
  'allow-hints': 'Pistas',
  'allow-take-backs': 'Deshacer',
  'send-a-game': 'Enviar partida',
  'send-to-all': 'Enviar a todas las mesas',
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

  'page-results': 'Resultados',
  'results-counted': 'Resultados ({games})',
  'no-results-yet': 'Cada partida aparece aquí cuando termina. Todavía no hay ninguna.',
  'results-full': 'La lista está llena. Expórtala y vacíala, y las mesas enviarán el resto.',
  'results-unsaved':
    'Este equipo no puede guardar los últimos resultados. Puede que su disco esté lleno. Las mesas los conservan mientras tanto.',
  'wins-by-name': 'Victorias por nombre',
  'finished-games': '{games, plural, one {# partida terminada} other {# partidas terminadas}}',
  'name-at-table': '{name} ({title})',
  'export-results': 'Exportar en CSV',
  'clear-results': 'Vaciar',
  'clear-results-question':
    '¿Borrar para siempre {games, plural, one {este resultado} other {estos # resultados}}? Exporta antes, para guardar una copia.',
  'clear-forgets-names': 'Cada mesa olvida los nombres de sus estudiantes y conserva su partida.',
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
};
