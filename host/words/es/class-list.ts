import type { CLASS_LIST_EN } from '../en/class-list.ts';
import type { Translation } from '../language.ts';

export const CLASS_LIST_ES: Translation<typeof CLASS_LIST_EN> = {
  'page-pupils': 'Estudiantes',
  'pupils-counted':
    '{count, plural, =0 {Aún no hay estudiantes} one {# estudiante} other {# estudiantes}}{absent, plural, =0 {} one {, # ausente} other {, # ausentes}}',
  'no-pupils-yet':
    'Con una lista, cada estudiante elige su nombre en la tableta. Sin ella, lo escribe.',
  'absent-explained': 'Quien está ausente no entra en las rondas nuevas hasta que quites la marca.',
  'pupil-absent': 'Ausente',
  'rename-pupil': 'Renombrar',
  'rename-pupil-title': 'Renombrar a {name}',
  'rename-pupil-explained': 'El nombre cambia también en los resultados y en el torneo.',
  'field-pupil-name': 'Nombre',
  'pupil-needs-name': 'Escribe un nombre.',
  'remove-pupil': 'Quitar',
  'remove-all-pupils': 'Quitar a todos',
  'remove-pupil-title': '¿Quitar a {name} de la lista?',
  'remove-all-pupils-title': '¿Quitar a todos los estudiantes de la lista?',
  'remove-pupils-explained': 'Las partidas jugadas se quedan en los resultados y en el torneo.',

  'add-pupils': 'Añadir estudiantes',
  'add-pupils-explained':
    'Escribe un nombre, pega columnas de una hoja de cálculo o elige el archivo CSV de tu centro. Solo se guardan los nombres, de {most} estudiantes como máximo.',
  'field-class-list': 'Nombres',
  'read-names': 'Leer los nombres',
  'choose-list-file': 'Elegir un archivo',
  'list-not-text':
    'Sowlight solo lee CSV o texto en Unicode (UTF-8), de hasta 50 KB. Abre la lista en tu hoja de cálculo, copia la columna de los nombres y pégala aquí.',
  'list-too-long':
    'Una lista puede tener {most, number} caracteres como máximo. Copia solo la columna de los nombres y pégala aquí.',
  'list-too-many':
    'Esta lista tiene {count} nombres, y una clase puede tener {most} como máximo. Copia solo las filas de esta clase y pégalas aquí.',
  'list-has-no-names':
    'No se encontraron nombres de estudiantes. Escríbelos aquí, o copia la columna de los nombres y pégala.',
  'list-open-quote':
    'Hay unas comillas fuera de lugar. Quítalas, o copia la columna de los nombres y pégala aquí.',

  'check-names': 'Revisa los nombres',
  'check-names-explained': 'Aquí puedes cambiar un nombre, o borrarlo para dejarlo fuera.',
  'name-numbered': 'Nombre {number}',
  'name-too-long': 'Un nombre puede tener {most} letras como máximo. Acorta este.',
  'name-is-listed': 'Este nombre ya está en la lista. Si es otra persona, añade una inicial.',
  'names-to-mend': 'Antes hay que cambiar {count, plural, one {# nombre} other {# nombres}}.',
  'add-names':
    '{count, plural, =0 {Nadie que añadir} one {Añadir # estudiante} other {Añadir # estudiantes}}',
  'lines-left-out':
    '{count, plural, one {Se dejó fuera # línea} other {Se dejaron fuera # líneas}} por parecer un encabezado, un total o algo así. Si falta alguien, añade después su nombre.',
  'field-commas': '¿Qué separan las comas?',
  'commas-between': 'Un estudiante de otro',
  'commas-within': 'Apellidos, nombre',
  'columns-unclear': 'Esta lista no dice qué columna tiene los nombres de los estudiantes.',
  'field-given-column': 'Nombres de pila, o nombres completos',
  'field-surname-column': 'Apellidos',
  'no-such-column': 'Ninguna columna',
};
