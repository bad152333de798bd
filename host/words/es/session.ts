import type { SESSION } from '../en/session.ts';
import type { Translation } from '../language.ts';

export const SESSION_ES: Translation<typeof SESSION> = {
  resumed: {
    cause:
      'Sigue la última partida ({rules}), {moves, plural, =0 {desde su comienzo} other {tras la jugada #}}.',
    terminal: '--new empieza otra.',
  },
  'settings-rules-unusable':
    'Esta partida conserva sus reglas, pero las que indican los ajustes no se pueden usar. {why}',
  'board-game-rules': 'La partida del tablero tiene otras reglas que la última de aquí: {rules}.',
  'board-game-kept': {
    terminal:
      '{count, plural, one {Una partida que el tablero jugó solo se ha guardado como {ids}.} other {# partidas que el tablero jugó solo se han guardado como {ids}.}}',
    page: '{count, plural, one {Una partida que el tablero jugó solo está en Partidas.} other {# partidas que el tablero jugó solo están en Partidas.}}',
  },
  'board-game-flagged': {
    terminal: '{flag} pide una partida distinta de la del tablero, que se guarda como {id}.',
  },
  'board-game-displaces': {
    terminal: 'La partida del tablero ocupa el lugar de una sin terminar, que se guarda como {id}.',
    page: 'La partida sin terminar que había aquí está en Partidas.',
  },
  'board-game-elsewhere': {
    terminal:
      'La partida {id} siguió con otra computadora. Las jugadas que vio el tablero ya están guardadas aquí también.',
    page: 'Una partida siguió con otra computadora. Las jugadas que vio el tablero ya están también en Partidas.',
  },
  'board-game-cut': {
    terminal:
      'La partida {id} se ha guardado hasta la jugada {ply}. Si hubo más jugadas, el tablero las ha perdido.',
    page: 'Una partida está en Partidas hasta la jugada {ply}. Si hubo más jugadas, el tablero las ha perdido.',
  },
  'board-game-gone': {
    terminal: 'El tablero ya no tiene la partida {id}, así que puede faltar su final.',
    page: 'El tablero ya no tiene la partida que había aquí, así que puede faltar su final.',
  },
  'board-games-overwritten':
    'En el tablero caben unas seis partidas, así que las primeras se han borrado.',
  'board-games-unsaved':
    'Todavía no se pueden guardar aquí las partidas del tablero. Se quedan en el tablero, donde caben unas seis.',
  'board-log-damaged':
    'El registro de partidas del tablero está dañado, así que pueden faltar jugadas o partidas enteras.',
  'board-was-elsewhere': 'El tablero ha estado después en otra computadora, que quizá lo tenga.',
  'board-match-partial': 'El marcador solo cuenta las victorias conocidas.',
  'board-game-differs': {
    terminal:
      'La partida del tablero había ido de otra manera en esta computadora, y también se guarda así, como {id}.',
    page: 'La partida fue de otra manera aquí. Las dos están en Partidas.',
  },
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
  'eeprom-file-unusable': 'El tablero simulado arranca con la EEPROM en blanco. {why}',
  'eeprom-file-bytes': 'Debería tener {size} bytes, en hexadecimal.',
  'eeprom-file-unsaved': {
    terminal: 'Lo que el tablero simulado jugó solo no se pudo guardar en {path}: {why}.',
    site: 'No se puede guardar en este navegador: {why}.',
  },
  'flag-sets-aside': {
    terminal: '{flag} pide una partida nueva. La que estaba sin terminar se guarda como {id}.',
  },
  'first-against-position': {
    terminal: '--first dice {first}, pero en la posición le toca a {side}. Quita --first.',
  },
  'remote-needs-broker': {
    cause: 'Un jugador a distancia necesita un bróker.',
    terminal: 'Añade --mqtt URL o --mqtt embedded.',
  },
  'flag-needs-broker': {
    terminal: '{flag} necesita un bróker. Añade --mqtt URL o --mqtt embedded.',
  },
  'prefix-needs-home-assistant': {
    terminal: '--discovery-prefix es para Home Assistant. Añade --home-assistant.',
  },
  'remote-without-broker': {
    terminal: 'Esta partida tiene un jugador a distancia, que solo puede volver si añades --mqtt.',
  },
  'flag-needs-encryption': {
    terminal: '{flag} necesita una dirección cifrada, con mqtts:// o wss://.',
  },
  'flag-takes-file': {
    terminal: '{flag} espera un archivo. Da la dirección del bróker con --mqtt.',
  },
  'no-certificate': {
    terminal: '{path} no contiene ningún certificado. Da el archivo .crt o .pem de la autoridad.',
  },
  'no-client-certificate': {
    terminal:
      '{path} no contiene ningún certificado. Da el certificado de cliente como archivo .crt o .pem en formato PEM.',
  },
  'no-private-key': {
    terminal:
      '{path} no contiene ninguna clave privada en formato PEM. Da la clave con --mqtt-key ARCHIVO, o con el ajuste «mqtt key».',
  },
  'key-needs-certificate': {
    cause: 'Una clave privada necesita su certificado.',
    terminal: 'Dalo con --mqtt-cert ARCHIVO, o con el ajuste «mqtt cert».',
  },
  'key-locked': {
    terminal:
      'La clave de {path} está cifrada. Pon su contraseña correcta en SOWLIGHT_MQTT_KEY_PASSWORD.',
  },
  'key-damaged': {
    terminal: 'La clave de {path} está dañada, o es de un tipo que TLS no usa.',
  },
  'key-of-another': 'La clave de {key} no corresponde al certificado de {cert}.',
  'certificate-unusable': {
    terminal: 'El certificado de {path} no se puede usar ({why}). Crea uno nuevo.',
  },
  'password-needs-user': {
    cause: 'La contraseña de un bróker necesita un usuario.',
    terminal: 'Ponlo en la dirección, o en SOWLIGHT_MQTT_USERNAME.',
  },
  'waiting-for-table': {
    cause: 'Esperando a la mesa «{name}».',
    terminal: 'Ctrl-C cancela.',
  },
  'part-failed':
    'Una parte de Sowlight no pudo seguir la partida ({why}). El juego continúa; reinícialo si algo se ve mal.',
};
