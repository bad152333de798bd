import type { WEB_SERIAL } from '../en/web-serial.ts';
import type { Translation } from '../language.ts';

export const WEB_SERIAL_ES: Translation<typeof WEB_SERIAL> = {
  'serial-unsupported':
    'Este navegador no puede conectar con un tablero, porque no tiene Web Serial. Usa Chrome o Edge en una computadora, un Chromebook, Firefox 151 o posterior en una computadora, o Chrome 148 o posterior en Android. Safari no lo tiene, ni ningún navegador de iPhone o iPad.',
  'serial-insecure':
    'Una página que llega por HTTP sin cifrar no puede conectar con un tablero. Ábrela en una dirección https, o guárdala y abre el archivo, en Chrome, Edge o Firefox 151 o posterior.',
  'serial-refused':
    'No se eligió ningún tablero. Enchúfalo con un cable USB de datos, inténtalo otra vez y elígelo en la lista del navegador. Si no sale ninguna lista, permite los puertos serie en los ajustes de este sitio, o pregunta a quien administre esta computadora.',
  'serial-blocked':
    'Esta página no tiene permiso para usar puertos serie. Ábrela en su propia pestaña y permítelos en los ajustes del sitio, o pregunta a quien administre esta computadora.',
  'serial-chooser-failed':
    'El navegador no pudo listar los puertos serie ({cause}). Recarga la página e inténtalo otra vez.',
  'serial-none-chosen': 'Todavía no has elegido un tablero. Enchúfalo y elígelo.',
  'serial-unplugged':
    'El tablero está desenchufado. Vuelve a enchufarlo o, si ya lo está, elígelo de nuevo.',
  'serial-choose-again':
    'Enchufa el tablero y elígelo otra vez: el navegador no puede reconocerlo solo.',
  'serial-busy':
    'El puerto del tablero está ocupado. Cierra el monitor serie del IDE de Arduino o lo que lo esté usando. En Linux, además, debes estar en el grupo dialout.',
  'serial-stuck': 'El puerto del tablero no responde. Desenchufa el tablero y vuelve a enchufarlo.',
  'site-board-silent':
    'El tablero no responde. Si necesita el firmware, pulsa «Tablero ausente» y luego «Configurar o revisar el tablero».',
  'site-board-other-firmware':
    'El tablero tiene otro firmware. Para reemplazarlo, pulsa «Tablero ausente» y luego «Configurar o revisar el tablero».',
  'site-board-is-newer':
    'Usa un Sowlight más nuevo, o vuelve al firmware de este con «Configurar o revisar el tablero».',
  'site-board-is-older': 'Actualízalo con «Configurar o revisar el tablero».',
  'site-setup-damaged':
    'La configuración guardada en este tablero está dañada, así que se usa la de fábrica. Arréglala con «Configurar o revisar el tablero».',
  'site-setup-lacking':
    'Este tablero no tiene guardado su cableado, así que en un cargador o en otra computadora le falta lo que dicen los ajustes de este navegador: {keys}. Guárdalos si son los de este tablero.',
  'site-setup-overridden':
    'Los ajustes de este navegador mandan sobre lo que guarda el tablero: {keys}. Si los hoyos o las luces están mal, vuelve a aprender el cableado con «Configurar o revisar el tablero».',
  'site-board-game-kept':
    '{count, plural, one {Una partida que el tablero jugó solo está en Partidas.} other {# partidas que el tablero jugó solo están en Partidas.}}',
  'site-board-game-elsewhere':
    'Una partida siguió con otra computadora. Las jugadas que vio el tablero ya están también en Partidas.',
  'site-board-game-cut':
    'Una partida está en Partidas hasta la jugada {ply}. Si hubo más jugadas, el tablero las ha perdido.',
  'site-board-game-gone':
    'El tablero ya no tiene la partida que había aquí, así que puede faltar su final.',
  'site-board-game-differs': 'La partida fue de otra manera aquí. Las dos están en Partidas.',
  'site-board-game-displaces': 'La partida sin terminar que había aquí está en Partidas.',
  'site-brightness-overridden':
    'El brillo del {brightness} % de este navegador manda sobre el {own} % del tablero. Cámbialo en Opciones.',
  'connect-a-board': 'Conectar tablero',
  'choose-the-board': 'Elegir el tablero',
  'choose-another-board': 'Elegir otro tablero',
  'board-bar-connected': 'Tablero listo',
  'board-bar-away': 'Tablero ausente',
  'board-sheet-title': 'Tu tablero',
  'board-away-play-on':
    'Mientras tanto puedes jugar en la pantalla, y el tablero se pondrá al día.',
  'board-set-up-or-check': 'Configurar o revisar el tablero',
  'back-to-simulator': 'Volver al simulador',
  'each-board-keeps-its-game': 'El tablero y el simulador guardan cada uno su propia partida.',
};
