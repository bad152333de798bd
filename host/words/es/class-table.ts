import type { CLASS_TABLE_EN } from '../en/class-table.ts';
import type { Translation } from '../language.ts';

export const CLASS_TABLE_ES: Translation<typeof CLASS_TABLE_EN> = {
  'teacher-out-of-reach': 'Tu profe no ve esta mesa ahora. Sigue jugando: ya se pondrá al día.',
  'names-title': 'Nombres',
  'field-table-name': 'Nombre de esta mesa',
  'save-names': 'Guardar',
  'not-in-class': 'Esta mesa no está en la clase.',
  'class-key-title': 'Clave de la clase',
  'class-key-enter': 'Escribir la clave',
  'class-key-how': 'La clave son las 8 últimas letras del enlace que muestra tu profe.',
  'class-key-wrong': 'Esa no es la clave de esta clase. Revisa cada letra o pregunta a tu profe.',
  'class-key-join': 'Entrar en la clase',
};
