import type { SITE_EN } from '../en/site.ts';
import type { Translation } from '../language.ts';

export const SITE_ES: Translation<typeof SITE_EN> = {
  'site-starting': 'Colocando las semillas…',
  'host-cannot-start':
    'Sowlight no pudo arrancar en este navegador. Necesita un Chrome, Edge, Firefox o Safari reciente.',
  'try-starting-again': 'Reintentar',
  'tab-superseded': 'Sowlight se abrió en otra pestaña, así que esta se ha detenido.',
  'play-in-this-tab': 'Jugar aquí',
  'needs-node-host':
    'Un navegador no puede hacer eso. Hace falta Sowlight instalado en una computadora.',
  'storage-full': 'su almacenamiento está lleno',
  'storage-warning':
    'No se guarda: {storage, select, full {el almacenamiento del navegador está lleno} newer {un Sowlight más nuevo ha usado este navegador} refused {este navegador no permite guardar nada} other {el almacenamiento del navegador falla}}. Puedes seguir jugando. Exporta tus partidas antes de cerrar esta pestaña.',

  'update-ready': 'Hay una versión nueva. Tu partida se conserva.',
  'update-ready-unsaved': 'Hay una versión nueva. Exporta primero tus partidas.',
  'update-now': 'Actualizar',
  'update-later': 'Más tarde',
  'home-screen-warning': 'Safari borra tus partidas tras 7 días sin venir.',
  'home-screen-add': '{device, select, mac {Añadir al Dock} other {Añadir a inicio}}',
  'home-screen-why':
    'Safari borra tus partidas si no vienes aquí en siete días. {device, select, mac {En el Dock} other {En la pantalla de inicio}}, Sowlight las conserva. Allí empieza vacío, así que lleva tus partidas.',
  'home-screen-export': 'Si tienes partidas que conservar, pulsa «Exportar todo» aquí abajo.',
  'home-screen-how':
    '{device, select, mac {En Safari 17 o posterior, elige «Añadir al Dock» en el menú Archivo.} other {En Safari, pulsa Compartir y luego «Añadir a pantalla de inicio».}}',
  'home-screen-import':
    'Abre Sowlight con su nuevo icono y pulsa «Importar» en Partidas. Desde entonces, juega solo allí.',
};
