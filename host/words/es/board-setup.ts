import type { BOARD_SETUP_EN } from '../en/board-setup.ts';
import type { Translation } from '../language.ts';

export const BOARD_SETUP_ES: Translation<typeof BOARD_SETUP_EN> = {
  'setup-notice-title': 'Configuración',
  'setup-notice-store': 'Guardar en el tablero',
  'setup-notice-later': 'Ahora no',
  'setup-lacking': {
    terminal:
      'Este tablero no tiene guardado su cableado, así que en un cargador o en otra computadora le falta lo que dicen estos ajustes: {keys}. Si son los suyos, «{command}» los guarda.',
    page: 'Este tablero no tiene guardado su cableado, así que en un cargador o en otra computadora le falta lo que dicen los ajustes del anfitrión: {keys}. Guárdalos si son los de este tablero.',
    site: 'Este tablero no tiene guardado su cableado, así que en un cargador o en otra computadora le falta lo que dicen los ajustes de este navegador: {keys}. Guárdalos si son los de este tablero.',
  },
  'setup-overridden': {
    terminal:
      'Los ajustes de esta computadora mandan sobre lo que guarda el tablero: {keys}. Si son de otro tablero, quita esas líneas de {path} y vuelve a empezar. Si están bien, «{command}» los guarda.',
    page: 'Los ajustes del anfitrión mandan sobre lo que guarda el tablero: {keys}. Si los hoyos o las luces están mal, quita esos ajustes en la computadora del anfitrión. Si están bien, configura allí el tablero otra vez.',
    site: 'Los ajustes de este navegador mandan sobre lo que guarda el tablero: {keys}. Si los hoyos o las luces están mal, vuelve a aprender el cableado con «Configurar o revisar el tablero».',
  },
  'setup-damaged': {
    cause: 'La configuración guardada en este tablero está dañada, así que se usa la de fábrica.',
    terminal: 'Ejecuta «sowlight setup».',
    page: 'Configúralo otra vez en la computadora del anfitrión.',
    site: 'Arréglala con «Configurar o revisar el tablero».',
    setup: '«Aprender el cableado» lo arregla.',
  },
  'setup-now-stored': 'Guardado en el tablero, que ahora conoce su cableado vaya donde vaya.',
  'setup-not-stored':
    'El tablero no confirmó que guardara su configuración. Revisa su cable USB e inténtalo otra vez.',
  'brightness-overridden': {
    terminal:
      'El ajuste «{key}» del {brightness} % manda sobre el {own} % del tablero. Para usar el del tablero, quita esa línea.',
    site: 'El brillo del {brightness} % de este navegador manda sobre el {own} % del tablero. Cámbialo en Opciones.',
  },
};
