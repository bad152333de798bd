import type { SAVED_GAMES } from '../en/saved-games.ts';
import type { Translation } from '../language.ts';

export const SAVED_GAMES_ES: Translation<typeof SAVED_GAMES> = {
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
};
