import type { TEXT_EN } from '../en/text.ts';
import type { Translation } from '../language.ts';

export const TEXT_ES: Translation<typeof TEXT_EN> = {
  'not-plain-text':
    'Es un archivo de procesador de textos o comprimido. Guárdalo como texto sin formato.',
  'not-utf8':
    'Este archivo no está en UTF-8. Guárdalo como texto sin formato, con la codificación UTF-8.',
  'newer-format':
    'Está en la versión {version} del formato, y este Sowlight lee hasta la {newest}. Actualiza Sowlight.',
  'in-file': '{file}: {why}',
  'at-line': 'Línea {line}: {why}',
  'long-line': 'Una línea tiene como mucho {most} caracteres.',
  'control-characters':
    '{text} tiene caracteres de control, como un archivo dañado o los códigos de color de una terminal. Escribe la línea otra vez.',
  'not-an-entry':
    '{text} no tiene la forma «clave: valor». Añade los dos puntos, o empieza la línea con # para que sea un comentario.',
  'not-one-line': '«{key}» debe caber en una línea.',
  'unknown-key': 'No existe la clave {key}.',
  'known-keys': 'Las claves son: {keys}.',
  'key-twice': '«{key}» ya está en la línea {line}. Deja solo una de las dos.',
  'empty-value': '{key} no puede quedar en blanco. {why}',
  'bad-value': '{key} no puede ser {value}. {why}',
  'did-you-mean': '¿Querías decir «{word}»?',
  'choose-from': 'Elige entre: {choices}.',
  'number-between': 'Indica un número entero de {min} a {max}.',
  'number-of-units': 'Indica un número entero de {min} a {max} ({unit}).',
  'bad-name': 'Un nombre tiene de 1 a {most} caracteres, ninguno de control ni invisible.',
  'bad-table-name':
    'El nombre de una mesa tiene de 1 a 40 letras, cifras, puntos, guiones y guiones bajos, y empieza por una letra o una cifra.',
};
