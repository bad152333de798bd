import type { BOARD_SETUP_EN } from '../en/board-setup.ts';
import type { Translation } from '../language.ts';

export const BOARD_SETUP_ES: Translation<typeof BOARD_SETUP_EN> = {
  'setup-notice-title': 'Configuración',
  'setup-notice-store': 'Guardar en el tablero',
  'setup-notice-later': 'Ahora no',
  'setup-lacking': {
    cause: 'Este tablero no tiene guardado su cableado, así que usa estos ajustes: {keys}.',
    terminal: 'Si son los suyos, «{command}» los guarda en él.',
    page: 'Guárdalos solo si son los de este tablero. Así los lleva consigo.',
  },
  'settings-ignored': {
    cause: 'Estos ajustes no se usan con este tablero: {keys}.',
    terminal: 'Si son los suyos, «{command}» los guarda. Si no, quita esas líneas.',
  },
  'setup-cap-lowered': {
    cause:
      'Este tablero tiene sensores, así que su límite de corriente de {own} mA puede sobrecargar el USB. Funciona a {cap} mA{rings, select, true {, y así los anillos alumbran poco} other {}}. Una vez guardado, vale también en un cargador.',
    terminal:
      'Con sensores táctiles o fuente propia puede alumbrar más: elígelos en la aplicación, en Opciones, «Ajustes del tablero».',
    page: 'Con sensores táctiles o fuente propia puede alumbrar más: elígelos en Opciones, «Ajustes del tablero».',
  },
  'setup-cap-dark':
    'Los anillos no se encienden: gastan {dark} mA apagados, y el límite de corriente es de {cap} mA. Dales su propia fuente y márcalo en «Ajustes del tablero».',
  'setup-damaged': {
    cause: 'La configuración guardada en este tablero está dañada, así que se usa la de fábrica.',
    terminal: 'Ejecuta «sowlight setup».',
    page: 'Configúralo otra vez en la computadora del anfitrión.',
    site: 'Arréglala con «Configurar o revisar el tablero».',
    setup: '«Aprender el cableado» lo arregla.',
  },
  'setup-now-stored': 'Guardado en el tablero, y comprobado.',
  'setup-not-stored':
    'El tablero no confirmó que guardara su configuración. Revisa su cable USB e inténtalo otra vez.',

  'board-settings': 'Ajustes del tablero',
  'board-settings-pieces': 'Forma de jugar',
  'board-settings-lights': 'Solo luces',
  'board-settings-seeds': 'Semillas de verdad',
  'board-settings-sensed': 'Semillas detectadas en el borde',
  'board-settings-inputs': 'Los hoyos tienen',
  'board-settings-buttons': 'Botones',
  'board-settings-touch': 'Sensores táctiles',
  'board-settings-infrared': 'Sensores infrarrojos',
  'board-settings-supply': 'Los anillos tienen su propia fuente de alimentación',
  'board-settings-cap': 'Límite de corriente: {cap} mA.',
  'board-settings-confirm':
    'He comprobado que está hecho así. Si no, un límite mayor puede sobrecargar el USB.',
  'board-settings-unconfirmed':
    'Esto sube el límite de corriente: marca antes que has comprobado el tablero.',
  'board-settings-stored': 'El tablero tiene todo esto guardado.',
  'board-settings-not-stored': 'Aún sin guardar.',
  'board-settings-unplugged': 'El tablero no está conectado, así que no se puede guardar nada.',
  'board-settings-flags':
    'El anfitrión se inició con otros valores. Al guardar, estos los sustituyen.',
  'board-settings-no-wiring': {
    cause:
      'Este tablero aún no tiene guardado su cableado, así que no puede guardar estos ajustes. La configuración también los pregunta.',
    terminal: 'Ejecuta «sowlight setup».',
    page: 'Configura el tablero en la computadora del anfitrión.',
    site: 'Empiézala con «Configurar o revisar el tablero».',
  },
};
