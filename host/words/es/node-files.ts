import type { NODE_FILES_EN } from '../en/node-files.ts';
import type { Translation } from '../language.ts';

export const NODE_FILES_ES: Translation<typeof NODE_FILES_EN> = {
  'too-little-memory':
    'necesita al menos {megabytes} MB más de lo que permite el límite de memoria de este programa',
  'file-is-folder': {
    terminal: '{path} es una carpeta. Indica un archivo de texto.',
  },
  'file-is-device': {
    terminal: '{path} es un dispositivo o una tubería. Indica un archivo de texto.',
  },
  'file-too-large': {
    terminal: '{path} ocupa más de 1 MB, el máximo que lee Sowlight. ¿Es el archivo correcto?',
  },

  'disk-busy': 'otro programa tiene ocupado el archivo',
  'disk-not-open': 'no está abierto para eso',
  'disk-denied': 'permiso denegado',
  'disk-quota': 'se ha agotado la cuota de disco',
  'disk-file-exists': 'ese archivo ya existe',
  'disk-file-limit': 'el archivo no puede crecer',
  'disk-fault': 'el disco tiene un fallo',
  'disk-is-folder': 'es una carpeta',
  'disk-long-name': 'el nombre es demasiado largo',
  'disk-full': 'el disco está lleno',
  'disk-not-folder': 'una parte de la ruta no es una carpeta',
  'disk-read-only': 'el disco es de solo lectura',

  'key-locked': {
    terminal:
      'La clave de {path} está cifrada. Pon su contraseña correcta en SOWLIGHT_MQTT_KEY_PASSWORD.',
  },
  'key-damaged': {
    terminal: 'La clave de {path} está dañada, o es de un tipo que TLS no usa.',
  },
  'key-of-another': 'La clave de {key} no corresponde al certificado de {cert}.',
  'certificate-unusable': {
    terminal: 'El certificado de {path} no se puede usar ({why}). Crea uno nuevo.',
  },
};
