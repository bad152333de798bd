import type { KEPT } from '../en/kept.ts';
import type { Translation } from '../language.ts';

export const KEPT_ES: Translation<typeof KEPT> = {
  'game-set-aside': 'La partida sin terminar queda apartada.',
  'game-set-aside-here': 'La partida sin terminar se queda con las partidas guardadas.',
  'take-back-restores': {
    terminal: 'Con deshacer vuelves a ella.',
    page: 'Pulsa Deshacer para volver a ella.',
  },
  'no-toss':
    'Piedra, papel o tijera necesita a dos personas en un mismo tablero, así que no se juega.',
  'too-many-rule-sets': 'Caben {most} juegos de reglas. Borra uno primero.',
  'cannot-delete-rules': 'El anfitrión no pudo borrar «{name}».',
  'rule-sets': 'Tus reglas',
  'no-rule-sets':
    'Las reglas que guardes, pruebes o cargues se quedan aquí, y podrás elegirlas en una partida nueva.',
  'save-rules': 'Guardar',
  'rename-rules': 'Cambiar el nombre de «{name}»',
  'rules-kept': 'Las reglas «{name}» están guardadas, y puedes elegirlas en una partida nueva.',
  'rules-unsaved': 'Estas reglas aún no están guardadas.',
  'save-replaces': 'Estos cambios aún no están guardados. Al guardar, sustituyen a «{name}».',
  'drop-form-question': 'El formulario tiene cambios sin guardar. ¿Descartarlos y abrir «{name}»?',
  'drop-form-no': 'Conservar mis cambios',
  'drop-form-yes': 'Descartarlos',
  'edit-rules': 'Editar',
  'edit-rules-named': 'Editar {name}',
  'delete-rules': 'Borrar',
  'delete-rules-named': 'Borrar {name}',
  'delete-rules-question': '¿Borrar «{name}»? Las partidas jugadas con estas reglas se conservan.',
  'rules-in-play': '{name}, como ahora',
  'rules-in-form': 'Las reglas de la casa de esta página',
  'field-played-under': 'Se juega con',
  'position-played-under': 'Esta posición se jugará con estas reglas: {rules}.',
  'reset-position': 'Volver al inicio',
};
