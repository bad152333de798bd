import type { PORTS_EN } from '../en/ports.ts';
import type { Translation } from '../language.ts';

export const PORTS_ES: Translation<typeof PORTS_EN> = {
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
};
