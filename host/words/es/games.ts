import type { GAMES_EN } from '../en/games.ts';
import type { Translation } from '../language.ts';

export const GAMES_ES: Translation<typeof GAMES_EN> = {
  'saved-games': 'Partidas guardadas',
  'import-files': 'Importar',
  'no-saved-games-yet': 'Todavía no hay partidas. Juega una y se guardará aquí.',
  'older-games': 'Más antiguas',
  'two-players': '{south} contra {north}',
  'game-unfinished': 'Esta partida está sin terminar.',
  'game-won': 'Ganó {name}.',
  'game-resigned': '{loser} se rindió y ganó {name}.',
  'game-drawn': 'Fue un empate.',
  'game-agreed': 'Acordaron un empate.',
  'review-game': 'Repasar',
  'finish-game': 'Seguir',
  'mark-played': 'jugado',
  'mark-better': 'mejor',
  'play-on': 'Seguir desde aquí',
  'export-game': 'Exportar',
  reviewing: 'Buscando las mejores jugadas',
  'field-move': 'Jugada',
  'review-end': 'El final',
  'review-swap': '{name} cambia de lado con su rival.',
  'review-score':
    '{south} tiene {own, plural, one {# semilla} other {# semillas}} y {north} tiene {other, plural, one {# semilla} other {# semillas}}.',
  'move-of-moves': '{ply} de {plies}',
  'verdict-best': '¡Es la mejor jugada!',
  'verdict-seems-best': '¡Parece la mejor jugada!',
  'verdict-good':
    'Es una buena jugada. {best, select, swap {Cambiar de lado} other {El hoyo {best}}} era un poco mejor.',
  'verdict-cost':
    '{best, select, swap {Cambiar de lado} other {El hoyo {best}}} era mejor, por {cost, plural, one {# semilla} other {# semillas}}.',
  'verdict-cost-about':
    '{best, select, swap {Cambiar de lado} other {El hoyo {best}}} era mejor, por {cost, plural, one {# semilla} other {# semillas}} más o menos.',
  'verdict-turned': 'Esta jugada decidió la partida.',
  'chart-mistake': 'La jugada {ply} costó {cost, plural, one {# semilla} other {# semillas}}',
  'chart-draw': 'Si nadie se equivoca ahora, hay empate.',
  'chart-draw-about': 'Si nadie se equivoca ahora, estará muy igualado.',
  'chart-ahead': 'Gana {name}',
  'chart-win':
    'Si nadie se equivoca ahora, {name} gana por {margin, plural, one {# semilla} other {# semillas}}.',
  'chart-win-about':
    'Si nadie se equivoca ahora, {name} gana por {margin, plural, one {# semilla} other {# semillas}}, más o menos.',
  'chart-dots': 'Los puntos rojos son los mayores errores.',
  'chart-no-dots': 'Nadie cometió un error grande.',

  'record-line-cut': 'La última línea, {text}, está cortada y se omite.',
  'record-ends-in-nuls':
    'El archivo termina en {count, plural, one {# carácter} other {# caracteres}} NUL, como tras un corte de luz.',
  'record-read-up-to':
    '{ply, plural, =0 {No queda ninguna jugada de la partida.} other {La partida se lee hasta la jugada #, y las siguientes se han perdido.}}',
  'record-has-result': 'La partida está entera, hasta su resultado.',
  importing: 'Añadiendo tus archivos: {done, number} de {all, number}',
  'imported-new': 'Se ha añadido la partida.',
  'imported-known': 'Ya tienes esta partida.',
  'imported-longer': 'Ya tenías esta partida. Se le han añadido las jugadas que faltaban.',
  'imported-fork': 'Ya tienes esta partida con otras jugadas. Se guardan las dos.',
  'imported-in-play':
    'Esta partida se está jugando ahora, así que no se pudo añadir entera. Empieza otra partida e impórtala de nuevo.',
  'imported-unfinished':
    'Se detiene tras la jugada {ply}, antes del final. Si se jugó más, el archivo se cortó.',
  'imported-rules': 'Se han añadido las reglas «{name}». Elígelas en «Nueva partida».',
  'imported-rules-known': 'Ya tienes estas reglas. Se llaman «{name}».',
  'imported-rules-renamed':
    'Otras reglas ya tienen ese nombre, así que estas se han añadido como «{name}».',
  'imported-ladder': 'Los rivales vencidos allí cuentan ahora como vencidos aquí también.',
  'import-unknown': 'Esto no es una partida ni unas reglas, así que no se ha añadido.',
  'import-settings':
    'Son los ajustes de otro tablero o de otra computadora. Los tuyos se quedan como están.',
  'import-results':
    'Es una lista para una hoja de cálculo. No tiene jugadas, así que no hay partida que añadir.',
  'import-not-loaded': 'No se pudo empezar a importar. Recarga esta página e inténtalo de nuevo.',

  'games-saved-by-host':
    'Quien te invitó guarda las partidas de esta mesa. Esta lista solo tiene las tuyas.',
  'games-out-of-reach':
    'No hay conexión con la computadora que lleva la partida, ni con las partidas guardadas. Reintentando…',
  'looking-for-games': 'Buscando partidas…',
  'search-games': 'Buscar partidas',
  'no-games-match': 'Ninguna partida dice «{search}». Prueba con el nombre de un jugador.',
  'no-older-games': 'No hay partidas más antiguas.',
  'newer-games': 'Más recientes',
  'games-page': 'Página {page, number}',
  'games-pages': 'Páginas de partidas',
  'game-damaged': 'Una partida dañada',
  'game-unopened': 'Una partida que no se puede abrir',
  'game-current': 'Partida actual',
  'delete-game': 'Borrar',
  'delete-game-title': '¿Borrar esta partida?',
  'delete-game-warning': 'No podrás recuperarla.',
  'delete-game-yes': 'Borrar para siempre',
  'delete-game-no': 'Conservarla',
  'current-game-stays':
    'Esta partida sigue en un tablero. Empieza allí otra partida y entonces podrás borrarla.',
  'cannot-delete-game': {
    cause: 'No se puede borrar la partida.',
    terminal: 'Comprueba que {path} se pueda modificar.',
  },

  'all-games': 'Todas las partidas',
  'previous-move': 'Jugada anterior',
  'next-move': 'Jugada siguiente',
  'next-mistake': 'Siguiente error',
  'play-on-at-host': 'Solo quien te invitó puede seguir una partida guardada.',
  'better-here':
    '{best, select, swap {Aquí es mejor cambiar de lado.} other {Aquí es mejor el hoyo {best}.}}',
  'played-on': 'Sigue una partida guardada, tras la jugada {ply}.',
  'brought-back': 'Vuelve tu partida, {ply, plural, =0 {en su comienzo} other {tras la jugada #}}.',
  'taken-over':
    'Así dejó el tablero la partida, {ply, plural, =0 {en su comienzo} other {tras la jugada #}}.',

  'export-everything': 'Exportar todo',
  exporting: 'Creando el zip…',
  'archive-too-big':
    'Ocupa más de {megabytes} MB. Comprime solo las carpetas «games» y «rule-sets».',
  'archive-unpacks-too-big': 'Descomprimido ocupa más de {megabytes} MB. Divídelo en varios zips.',
  'archive-too-many': 'Tiene más de {most, number} archivos. Divídelo en varios zips.',
  'archive-damaged': 'Este zip está dañado, cortado o protegido con contraseña.',
  'archive-no-games': 'No trae partidas nuevas.',
  'archive-games':
    '{games, plural, one {Se ha añadido # partida} other {Se han añadido # partidas}}.',
  'archive-sets':
    '{sets, plural, one {Se ha añadido # juego} other {Se han añadido # juegos}} de reglas.',
  'archive-longer':
    'Se han añadido jugadas posteriores a {longer, plural, one {# partida} other {# partidas}}.',
  'archive-known': '{known, plural, one {# ya estaba} other {# ya estaban}} aquí.',
  'archive-unsaved':
    '{unsaved, plural, one {Queda # partida} other {Quedan # partidas}} sin guardar. Resuélvelo y vuelve a importar el zip.',
  'archive-more-remarks': '{count, plural, one {Queda # más.} other {Quedan # más.}}',
};
