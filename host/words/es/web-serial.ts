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
