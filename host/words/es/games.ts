import type { GAMES_EN } from '../en/games.ts';
import type { Translation } from '../language.ts';

export const GAMES_ES: Translation<typeof GAMES_EN> = {
  'saved-games': 'Partidas guardadas',
  'import-game': 'Importar una partida',
  'no-saved-games-yet': 'Cada partida se guarda mientras juegas. Todavía no hay ninguna.',
  'older-games': 'Más antiguas',
  'two-players': '{south} contra {north}',
  'unfinished-after': 'Sin terminar, tras la jugada {ply}.',
  'mark-played': 'jugado',
  'play-on': 'Seguir desde aquí',
  'export-game': 'Exportar',
  reviewing: 'Repasando la partida',
  'field-move': 'Jugada',
  'review-start': 'El comienzo.',
  'move-of-moves': '{ply} de {plies}',
  'verdict-best': 'No había nada mejor.',
  'verdict-seems-best': 'Parece la mejor jugada.',
  'verdict-cost':
    'Costó {cost, plural, one {# semilla} other {# semillas}}: {best, select, swap {era mejor cambiar de lado} other {era mejor el hoyo {best}}}.',
  'verdict-cost-about':
    'Costó más o menos {cost, plural, one {# semilla} other {# semillas}}: {best, select, swap {era mejor cambiar de lado} other {era mejor el hoyo {best}}}.',
  'verdict-turned': 'Aquí cambió el resultado.',
  'chart-mistake': 'La jugada {ply} costó {cost, plural, one {# semilla} other {# semillas}}',
  'chart-draw': 'Con las mejores jugadas desde aquí, hay empate.',
  'chart-draw-about': 'Con las mejores jugadas desde aquí, parece igualado.',
  'chart-drawn': 'Terminó en empate.',
  'chart-won': '{name} ganó por {margin, plural, one {# semilla} other {# semillas}}.',
  'chart-win':
    'Con las mejores jugadas desde aquí, {name} gana por {margin, plural, one {# semilla} other {# semillas}}.',
  'chart-win-about':
    'Con las mejores jugadas desde aquí, {name} gana por {margin, plural, one {# semilla} other {# semillas}}, más o menos.',
  'chart-dots': 'Los puntos señalan errores.',
  'chart-dots-and-turn': 'Los puntos señalan errores; el resultado cambió en la jugada {ply}.',
  'chart-estimates': 'Algunos valores son aproximados.',

  'record-line-cut': 'La última línea, {text}, está cortada y se omite.',
  'record-ends-in-nuls':
    'El archivo termina en {count, plural, one {# carácter} other {# caracteres}} NUL, como tras un corte de luz.',
  'record-read-up-to':
    '{ply, plural, =0 {No queda ninguna jugada de la partida.} other {La partida se lee hasta la jugada #, y las siguientes se han perdido.}}',
  'record-has-result': 'La partida está entera, hasta su resultado.',
  'imported-known': 'Esa partida ya estaba aquí, y el archivo no trae ninguna jugada nueva.',
  'imported-longer':
    'Esa partida ya estaba aquí. Se le han añadido las jugadas posteriores del archivo.',
  'imported-fork':
    'Aquí hay otra versión de esta partida, con jugadas distintas. Se conservan las dos.',
  'imported-in-play':
    'Esa partida se está jugando aquí, así que no se pudo añadir todo el archivo. Impórtalo de nuevo cuando haya empezado otra partida.',
  'imported-unfinished':
    'La partida importada está sin terminar: se detiene tras la jugada {ply}. Si se jugó más, el archivo se cortó.',

  'games-saved-by-host':
    'Las partidas de esta mesa las guarda su anfitrión, y no se guardan aquí. Esta lista solo tiene las que se crearon o importaron aquí.',
  'games-out-of-reach':
    'No hay conexión con el anfitrión, ni con las partidas guardadas. Reintentando…',
  'looking-for-games': 'Buscando partidas…',
  'search-games': 'Buscar por nombre',
  'no-games-match': 'En ninguna partida guardada juega alguien que se llame «{search}».',
  'no-older-games': 'No hay partidas más antiguas.',
  'newer-games': 'Más recientes',
  'games-page': 'Página {page, number}',
  'games-pages': 'Páginas de partidas',
  'game-damaged': 'Una partida dañada',
  'game-unopened': 'Una partida que no se puede abrir',
  'game-current': 'Partida actual',
  'delete-game': 'Borrar',
  'delete-game-title': '¿Borrar esta partida?',
  'delete-game-warning': 'No se puede deshacer.',
  'delete-game-yes': 'Borrar para siempre',
  'delete-game-no': 'Conservarla',
  'current-game-stays':
    'Es la partida actual de una mesa de este anfitrión. Se podrá borrar cuando empiece allí una nueva.',
  'cannot-delete-game': {
    cause: 'No se puede borrar la partida.',
    terminal: 'Comprueba que {path} se pueda modificar.',
  },

  'all-games': 'Todas las partidas',
  'previous-move': 'Jugada anterior',
  'next-move': 'Jugada siguiente',
  'play-on-before': 'Si sigues, empiezas antes de esta jugada.',
  'play-on-at-host': 'Solo el anfitrión de esta mesa puede seguir una partida guardada.',
  'better-here':
    '{best, select, swap {Aquí es mejor cambiar de lado.} other {Aquí es mejor el hoyo {best}.}}',
  'played-on': 'Sigue una partida guardada, tras la jugada {ply}.',
  'brought-back':
    'Vuelve la partida anterior, {ply, plural, =0 {en su comienzo} other {tras la jugada #}}.',
  'taken-over':
    'Así dejó el tablero la partida, {ply, plural, =0 {en su comienzo} other {tras la jugada #}}.',

  'export-everything': 'Exportar todo',
  'import-archive': 'Importar un zip',
  'archive-too-big':
    'Ocupa más de {megabytes} MB. Comprime solo las carpetas «games» y «rule-sets».',
  'archive-unpacks-too-big': 'Descomprimido ocupa más de {megabytes} MB. Divídelo en varios zips.',
  'archive-too-many': 'Tiene más de {most, number} archivos. Divídelo en varios zips.',
  'archive-damaged': 'No es un zip, o está dañado, cortado o protegido con contraseña.',
  'archive-stray': 'No es un archivo de texto de «games» ni de «rule-sets».',
  'archive-settings-stay': 'Los ajustes de aquí se quedan como están.',
  'archive-renamed': 'Su nombre ya existía, así que se guarda como «{name}».',
  'archive-added':
    'Se han añadido {games, plural, one {# partida} other {# partidas}} y {sets, plural, one {# juego} other {# juegos}} de reglas.',
  'archive-longer':
    'Se han añadido jugadas posteriores a {longer, plural, one {# partida} other {# partidas}}.',
  'archive-known': '{known, plural, one {# ya estaba} other {# ya estaban}} aquí.',
  'archive-remarks': 'Omitidos o cambiados',
  'archive-more-remarks': '{count, plural, one {Queda # más.} other {Quedan # más.}}',
};
