import type { SHARE_EN } from '../en/share.ts';
import type { Translation } from '../language.ts';

export const SHARE_ES: Translation<typeof SHARE_EN> = {
  share: 'Compartir',
  'share-rules': 'Compartir las reglas',
  'share-position': 'Compartir la posición',
  'link-to-rules': 'Un enlace a estas reglas',
  'link-to-position': 'Un enlace a esta posición',
  'field-link': 'Enlace',
  'copy-link': 'Copiar',
  'link-copied': 'Copiado.',
  'link-copy-by-hand': 'Selecciona el enlace y cópialo.',
  'link-only-here':
    'Este enlace solo se abre en esta computadora. Los demás pueden pegarlo en la página Crear de su propio Sowlight.',
  'field-paste-link': 'Pega un enlace que te hayan compartido',
  'open-link': 'Abrir el enlace',
  'link-will-not-open': 'Este enlace no se abre',
  'link-not-ours': 'Eso no es un enlace a una posición ni a unas reglas. Pega el enlace entero.',
  'link-too-long': 'El enlace tiene más de {most} caracteres, el máximo que lee Sowlight.',
  'link-newer': 'El enlace es de un Sowlight más nuevo. Actualiza este para abrirlo.',
  'link-damaged':
    'El enlace se cortó o cambió por el camino. Pégalo entero en la página Crear, o pídelo otra vez.',
  'page-shared': 'Compartido',
  'shared-position': 'Una posición compartida',
  'shared-rules': 'Reglas compartidas',
  'shared-to-move':
    '{side, select, south {Le toca al Sur.} north {Le toca al Norte.} other {La partida ha terminado.}}',
  'shared-under': 'Reglas: {rules}.',
  'shared-look-only':
    'Esta página no puede empezar una partida. Pega el enlace en la página Crear de una que sí pueda.',
  'shared-sets-game-aside':
    'Si juegas, tu partida sin terminar se queda con las partidas guardadas.',
  'keep-shared-rules': 'Guardar las reglas',
  'leave-link': 'Volver a la partida',
};
