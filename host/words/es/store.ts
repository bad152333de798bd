import type { STORE_EN } from '../en/store.ts';
import type { Translation } from '../language.ts';

export const STORE_ES: Translation<typeof STORE_EN> = {
  'file-set-aside': {
    terminal: 'El archivo dañado se aparta como {path}.',
    site: 'El archivo dañado se aparta.',
  },
  'cannot-read-file': {
    terminal: 'No se puede leer {path}: {why}.',
    site: 'No se puede leer lo que guardó este navegador: {why}.',
  },
  'cannot-save-file': {
    terminal: 'No se puede guardar {path}: {why}.',
    site: 'No se puede guardar en este navegador: {why}.',
  },
  'cannot-list-folder': {
    terminal: 'No se puede listar {path}: {why}.',
  },
  'cannot-save-game': {
    terminal: 'No se puede guardar la partida en {path}: {why}.',
    site: 'No se puede guardar en este navegador: {why}.',
  },
  'saving-fails': {
    terminal:
      'Aviso: no se puede guardar la partida en {path}: {why}. El juego sigue, y se guardará cuando se arregle.',
    site: 'No se puede guardar en este navegador: {why}. El juego sigue, y se guardará cuando se arregle.',
  },

  'moves-not-saved': {
    terminal:
      'En esta computadora se han perdido algunas jugadas, porque no se pudieron guardar en {path}: {why}.',
    site: 'Algunas jugadas no se pudieron guardar en este navegador: {why}.',
  },

  'disk-over-limit': 'el archivo ocuparía más de 1 MB, el máximo que lee Sowlight',
  'disk-no-file': 'no existe ese archivo o carpeta',

  'saving-again': 'Ya se puede guardar otra vez, y todas las jugadas están guardadas.',
  'another-host':
    'Otro Sowlight está usando esta carpeta, así que este juega y guarda una partida aparte.',
  'game-file-changed':
    'Otro programa cambió el archivo de esta partida, así que ahora se guarda como {id}.',
  'last-save-torn': 'El último guardado se cortó, así que puede faltar la última jugada.',
  'cannot-resume': 'No se puede seguir la última partida. {why}',
  'bookmark-empty': 'No nombra ninguna partida.',
  'no-saved-game': 'No existe la partida guardada {id}. Puede que se haya borrado.',
  'import-too-large': 'Ocupa más de 1 MB, el máximo que lee Sowlight. ¿Es el archivo correcto?',
  'import-unplayed': 'En esa partida no se hizo ninguna jugada, así que no hay nada que guardar.',

  'identity-not-json': 'No es JSON.',
  'identity-incomplete': 'Su versión, su mesa, sus claves o su token faltan o están mal.',
  'identity-not-kept':
    'Las invitaciones y los enlaces solo valdrán hasta que se detenga este anfitrión.',
  'invites-void': 'Las invitaciones y los enlaces anteriores ya no valen.',

  'no-such-rules': 'No hay reglas ni archivo de reglas con el nombre «{path}».',
  'rule-choices': 'Elige entre: {names}, o indica la ruta de un archivo.',

  'bad-path': 'Indica un nombre o una ruta, o quita la línea.',
  'bad-public-address':
    'Una dirección pública es como https://example.org/sowlight/, con {most} caracteres como mucho, sin usuario, ? ni #.',
  'credentials-in-settings': {
    terminal: 'Pon las credenciales en SOWLIGHT_MQTT_USERNAME y SOWLIGHT_MQTT_PASSWORD.',
  },
  'flicker-over-dwell':
    '«sensor flicker» ({short} ms) debe ser menor que «sensor dwell» ({long} ms), o el ruido elegiría un hoyo.',
  'flicker-over-quiet':
    '«sensor flicker» ({short} ms) debe ser menor que «sensor quiet» ({long} ms), o el tablero se activaría bajo una mano.',
  'flicker-over-drop':
    '«sensor flicker» ({short} ms) debe ser menor que «sensor drop» ({long} ms), o no se notaría caer ninguna semilla.',
  'dwell-over-gesture':
    '«sensor dwell» ({short} ms) debe ser menor que «sensor gesture» ({long} ms), o un gesto sería más rápido que una jugada.',
  'current-cap-too-low':
    'El ajuste «{key}» debe superar {pixels} mA, lo que gastan {pixels} píxeles incluso apagados.',
  'pin-count': 'Indica {count, plural, one {# pin} other {# pines}}, como «{example}».',
  'order-lacks': 'Falta {label}.',
  'order-too-long': 'Hay demasiados.',
  'order-needs': 'Nombra una vez cada uno de estos: {labels}.',
  'file-not-as-written': 'No está como lo escribió Sowlight.',
};
