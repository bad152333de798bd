import type { BOARD_EN } from '../en/board.ts';
import type { Translation } from '../language.ts';

export const BOARD_ES: Translation<typeof BOARD_EN> = {
  'board-silent': {
    terminal:
      'Nada responde en {path}. Para un tablero con StandardFirmata, usa play --firmata uno o mega. Para uno nuevo, instala el firmware con: {command}',
    site: 'El tablero no responde. Si necesita el firmware, pulsa «Tablero ausente» y luego «Configurar o revisar el tablero».',
    setup:
      'El firmware de Sowlight no responde. Revisa el cable USB, o instala primero el firmware.',
  },
  'board-other-firmware': {
    terminal:
      'El aparato en {path} tiene otro firmware. Para un tablero con StandardFirmata, usa play --firmata uno o mega. O reemplázalo con: {command}',
    site: 'El tablero tiene otro firmware. Para reemplazarlo, pulsa «Tablero ausente» y luego «Configurar o revisar el tablero».',
    setup:
      'El firmware de Sowlight no responde. Revisa el cable USB, o instala primero el firmware.',
  },
  'board-loses-lines':
    'El tablero en {path} responde, pero se pierden demasiadas líneas. Prueba otro cable u otro puerto USB.',
  'board-other-protocol':
    'El tablero en {path} tiene el firmware {firmware}, que habla el protocolo {protocol}, y este programa habla el protocolo {ours}.',
  'board-too-old':
    'El tablero en {path} tiene el firmware {firmware}, demasiado antiguo para este programa.',
  'board-lacks-rgbw':
    'El tablero en {path} tiene el firmware {firmware}, que no puede controlar píxeles RGBW.',
  'board-is-newer': {
    terminal: 'Actualiza Sowlight, o vuelve atrás con: {command}',
    site: 'Usa un Sowlight más nuevo, o vuelve al firmware de este con «Configurar o revisar el tablero».',
    setup: 'Usa un Sowlight más nuevo, o instala el firmware de este para volver atrás.',
  },
  'board-is-older': {
    terminal: 'Actualiza el tablero con: {command}',
    site: 'Actualízalo con «Configurar o revisar el tablero».',
    setup: 'Instala el firmware para actualizarlo.',
  },

  'port-adapter': 'adaptador {chip}',
  'port-unknown-device': 'aparato desconocido',
  'port-usb-device': '{maker}, USB {vendorId}:{productId}',
  'port-with-device': '{path} ({device})',
  'port-busy':
    'No se puede abrir {path}: otro programa lo está usando. Cierra el monitor serie del IDE de Arduino o el otro sowlight.',
  'port-needs-dialout':
    'No se puede abrir {path}: permiso denegado. Añádete al grupo dialout y vuelve a iniciar sesión.',
  'port-denied': 'No se puede abrir {path}: permiso denegado. Dale acceso a tu usuario.',
  'port-missing': {
    cause: 'No se puede abrir {path}: ese puerto no existe.',
    terminal: 'Enchufa el tablero o revisa --port.',
  },
  'port-brltty':
    'Si aparece y desaparece, brltty se está quedando con su CH340: desinstala el paquete brltty.',
  'port-not-serial': {
    cause: 'No se puede abrir {path}: no es un puerto serie.',
    terminal: 'Revisa --port.',
  },
  'port-ch340-driver':
    'Windows no puede configurar {path} (SetCommState, error 31). Les pasa a los clones de CH340 con la versión 3.8 del controlador de WCH: instala la 3.5 y vuelve a enchufar el tablero.',
  'port-will-not-open': {
    cause: 'No se puede abrir {path}: {cause}.',
    terminal: 'Revisa --port, o vuelve a enchufar el tablero.',
  },
  'port-refuses-rate':
    'No se puede poner {path} a {baudRate} baudios ({cause}). Vuelve a enchufar el tablero, o elige otra velocidad.',
  'port-list-failed': {
    cause: 'No se pueden listar los puertos serie ({cause}).',
    terminal: 'Indica el del tablero con --port RUTA.',
  },
  'port-none-found': {
    cause: 'No se encuentra ningún tablero.',
    terminal: 'Enchúfalo con un cable USB de datos, o usa --port RUTA.',
  },
  'port-board-gone': 'El tablero ya no está en {path}. Vuelve a enchufarlo.',
  'port-vanished': '{path} desapareció antes de responder. Vuelve a enchufar el tablero.',
  'port-left-alone': {
    cause: '{path} no respondió como un tablero Sowlight, así que se deja en paz.',
    terminal: 'Si es el tuyo, usa --port {path}, o instala el firmware con: {command}',
  },
  'port-tried-later': {
    cause:
      '{path} no respondió como un tablero Sowlight, así que se probará de nuevo dentro de un rato.',
    terminal: 'Si necesita el firmware, instálalo con: {command}',
  },
  'port-undecided': {
    cause: 'No se sabe qué puerto es el del tablero: {ports}.',
    terminal: 'Usa --port RUTA.',
  },

  'firmata-silent':
    'Nada responde en {path}. Comprueba que sea el puerto del tablero y sube StandardFirmata con el IDE de Arduino (Archivo > Ejemplos > Firmata).',
  'firmata-not-spoken':
    'El aparato en {path} no habla Firmata. Si es tu tablero, sube StandardFirmata con el IDE de Arduino (Archivo > Ejemplos > Firmata).',
  'firmata-pins-not-set':
    'El Firmata en {path} no configura sus pines. Prueba otro cable USB, o sube StandardFirmata con el IDE de Arduino (Archivo > Ejemplos > Firmata).',
  'firmata-other-chip': {
    cause:
      'La placa en {path} es {found, select, uno {una Uno, no una Mega} other {una Mega, no una Uno}}.',
    terminal: 'Usa --firmata {found}.',
  },
  'firmata-unknown-chip':
    'La placa en {path} tiene {pinCount, plural, one {# pin} other {# pines}}, así que no es una {expected, select, uno {Uno} other {Mega}}. Usa una Uno, una Nano o una Mega.',
  'firmata-is-sowlight': {
    cause: 'El tablero en {path} tiene el firmware de Sowlight.',
    terminal: 'Quita --firmata, y el ajuste «firmata» si lo tienes.',
  },
  'firmata-no-such-pin':
    'El ajuste «firmata {list}» tiene {pin}, que no es un pin digital de una {chip, select, uno {Uno} other {Mega}}.',
  'firmata-usb-pin': 'El ajuste «firmata {list}» tiene {pin}, que lleva la conexión USB.',
  'firmata-pin-twice': 'El ajuste «firmata {list}» tiene {pin} dos veces.',
  'firmata-pin-shared':
    'El ajuste «firmata {list}» tiene {pin}, que también está en «firmata {user}».',
  'firmata-free-pins': 'Elige un pin libre entre D2-D{digital} y A0-A{analog}.',

  'hex-not-hex':
    'No se puede cargar el firmware: la línea {line} no es Intel HEX. Compílalo otra vez para este chip.',
  'hex-damaged':
    'No se puede cargar el firmware: la línea {line} está dañada. Compílalo otra vez para este chip.',
  'hex-too-large':
    'No se puede cargar el firmware: necesita más de {bytes} bytes. Compílalo otra vez para este chip.',
  'hex-unended':
    'No se puede cargar el firmware: le falta el final. Compílalo otra vez para este chip.',
};
