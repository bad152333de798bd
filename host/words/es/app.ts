import type { APP_EN } from '../en/app.ts';
import type { Translation } from '../language.ts';

export const APP_ES: Translation<typeof APP_EN> = {
  'page-play': 'Jugar',
  'page-learn': 'Aprender',
  'page-games': 'Partidas',
  'page-invent': 'Crear',
  'page-wall': 'Muro',
  pages: 'Páginas',
  language: 'Idioma',
  'language-waits': 'El idioma cambiará cuando vuelva el anfitrión.',
  'looking-for-host': 'Buscando al anfitrión…',
  'page-title': '{page} · Sowlight',
  'host-out-of-reach': 'Ahora mismo no hay conexión con el anfitrión.',
  'host-went-away': 'Se perdió la conexión con el anfitrión.',
  close: 'Cerrar',
  'file-too-big': 'Ocupa más de {kilobytes} KB. ¿Es el archivo correcto?',

  licences: 'Licencias',

  'browser-too-old':
    'Este navegador es demasiado antiguo para Sowlight. Actualízalo, o usa Safari {safari}, Chrome {chrome}, Firefox {firefox} o una versión más reciente.',

  'part-failed':
    'Una parte de Sowlight no pudo seguir la partida ({why}). El juego continúa; reinícialo si algo se ve mal.',
};
