import type { SIMULATOR_EN } from '../en/simulator.ts';
import type { Translation } from '../language.ts';

export const SIMULATOR_ES: Translation<typeof SIMULATOR_EN> = {
  'workbench-title': 'Taller',
  'workbench-everything': 'Mostrar también luces y latidos',
  'workbench-unplug': 'Desenchufar',
  'workbench-plug': 'Enchufar',
  'workbench-charge': 'Pasar a un cargador',
  'workbench-return': 'Volver a la computadora',
  'workbench-gestures': 'Mantener pulsados dos hoyos del tablero',
  'workbench-gesture':
    '{gesture, select, undo {Deshacer} yes {Sí} hint {Pista} new {Nueva partida} menu {Menú} other {Marcador}} ({first}+{second})',

  'workbench-reset': 'Reiniciar',
  'workbench-greeted': 'El tablero se reinició ({time}) y saludó.',
  'workbench-reopened':
    'El tablero se reinició ({time}) y el anfitrión se ha vuelto a conectar. La partida sigue como estaba.',
  'workbench-health':
    '{lines, plural, one {# línea} other {# líneas}} del tablero, {damaged, plural, one {# dañada} other {# dañadas}}, {resent, plural, one {# reenviada} other {# reenviadas}}. La ida y vuelta tarda {ms} ms.',

  'simulator-unplugged': 'El tablero simulado está desenchufado. Vuelve a enchufarlo.',
  'board-alone':
    'El tablero está en un cargador{alone, select, playing {, jugando solo.} stranded {, y no puede seguir con la partida de la computadora. Mantén pulsados los hoyos 1 y 6 para que empiece una propia.} other {. Con sensores, espera a una computadora.}} Las luces son las suyas; los números, los últimos de la computadora.',
  'simulator-on-charger': 'El tablero simulado está en un cargador, lejos de esta computadora.',
  'simulator-in-use': 'El puerto del tablero simulado está en uso. Ciérralo primero.',
  'flaws-too-long': 'Una lista de defectos tiene como mucho {most} caracteres.',
  'flaws-unused':
    'Indica cuántos píxeles sin usar hay al principio de la tira, de 0 a {most}, como unused:2.',
  'flaws-unknown':
    'Elige entre: {flaws}. Los hoyos son de S1 a S6 y de N1 a N6, y los graneros SS y NS.',

  'eeprom-file-unusable': 'El tablero simulado arranca con la EEPROM en blanco. {why}',
  'eeprom-file-bytes': 'Debería tener {size} bytes, en hexadecimal.',
  'eeprom-file-unsaved': {
    terminal: 'Lo que el tablero simulado jugó solo no se pudo guardar en {path}: {why}.',
    site: 'No se puede guardar en este navegador: {why}.',
  },
};
