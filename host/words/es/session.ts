import type { SESSION } from '../en/session.ts';
import type { Translation } from '../language.ts';

export const SESSION_ES: Translation<typeof SESSION> = {
  resumed:
    'Sigue la última partida ({rules}), {moves, plural, =0 {desde su comienzo} other {tras la jugada #}}. --new empieza otra.',
  'settings-rules-unusable':
    'Esta partida conserva sus reglas, pero las que indican los ajustes no se pueden usar. {why}',
  'board-game-rules': 'La partida del tablero tiene otras reglas que la última de aquí: {rules}.',
  'board-game-kept':
    '{count, plural, one {Una partida que el tablero jugó solo se ha guardado como {ids}.} other {# partidas que el tablero jugó solo se han guardado como {ids}.}}',
  'board-game-flagged':
    '{flag} pide una partida distinta de la del tablero, que se guarda como {id}.',
  'board-game-displaces':
    'La partida del tablero ocupa el lugar de una sin terminar, que se guarda como {id}.',
  'board-game-elsewhere':
    'La partida {id} siguió con otra computadora. Las jugadas que vio el tablero ya están guardadas aquí también.',
  'board-game-cut':
    'La partida {id} se ha guardado hasta la jugada {ply}. Si hubo más jugadas, el tablero las ha perdido.',
  'board-game-gone': 'El tablero ya no tiene la partida {id}, así que puede faltar su final.',
  'board-games-overwritten':
    'En el tablero caben unas seis partidas, así que las primeras se han borrado.',
  'board-games-unsaved':
    'Todavía no se pueden guardar aquí las partidas del tablero. Se quedan en el tablero, donde caben unas seis.',
  'board-log-damaged':
    'El registro de partidas del tablero está dañado, así que pueden faltar jugadas o partidas enteras.',
  'board-was-elsewhere': 'El tablero ha estado después en otra computadora, que quizá lo tenga.',
  'board-match-partial': 'El marcador solo cuenta las victorias conocidas.',
  'board-game-differs':
    'La partida del tablero había ido de otra manera en esta computadora, y también se guarda así, como {id}.',
  'setup-lacking':
    'Este tablero no tiene guardado su cableado, así que en un cargador o en otra computadora le falta lo que dicen estos ajustes: {keys}. Si son los suyos, «{command}» los guarda.',
  'setup-overridden':
    'Los ajustes de esta computadora mandan sobre lo que guarda el tablero: {keys}. Si son de otro tablero, quita esas líneas de {path} y vuelve a empezar. Si están bien, «{command}» los guarda.',
  'setup-damaged':
    'La configuración guardada en este tablero está dañada, así que se usa la de fábrica. Ejecuta «sowlight setup».',
  'setup-now-stored': 'Guardado en el tablero, que ahora conoce su cableado vaya donde vaya.',
  'setup-not-stored':
    'El tablero no confirmó que guardara su configuración. Revisa su cable USB e inténtalo otra vez.',
  'brightness-overridden':
    'El ajuste «{key}» del {brightness} % manda sobre el {own} % del tablero. Para usar el del tablero, quita esa línea.',
  'eeprom-file-unusable': 'El tablero simulado arranca con la EEPROM en blanco. {why}',
  'eeprom-file-bytes': 'Debería tener {size} bytes, en hexadecimal.',
  'eeprom-file-unsaved':
    'Lo que el tablero simulado jugó solo no se pudo guardar en {path}: {why}.',
  'flag-sets-aside':
    '{flag} pide una partida nueva. La que estaba sin terminar se guarda como {id}.',
  'first-against-position':
    '--first dice {first}, pero en la posición le toca a {side}. Quita --first.',
  'remote-needs-broker':
    'Un jugador a distancia necesita un bróker. Añade --mqtt URL o --mqtt embedded.',
  'flag-needs-broker': '{flag} necesita un bróker. Añade --mqtt URL o --mqtt embedded.',
  'prefix-needs-home-assistant':
    '--discovery-prefix es para Home Assistant. Añade --home-assistant.',
  'remote-without-broker':
    'Esta partida tiene un jugador a distancia, que solo puede volver si añades --mqtt.',
  'flag-needs-encryption': '{flag} necesita una dirección cifrada, con mqtts:// o wss://.',
  'flag-takes-file': '{flag} espera un archivo. Da la dirección del bróker con --mqtt.',
  'no-certificate':
    '{path} no contiene ningún certificado. Da el archivo .crt o .pem de la autoridad.',
  'no-client-certificate':
    '{path} no contiene ningún certificado. Da el certificado de cliente como archivo .crt o .pem en formato PEM.',
  'no-private-key':
    '{path} no contiene ninguna clave privada en formato PEM. Da la clave con --mqtt-key ARCHIVO, o con el ajuste «mqtt key».',
  'key-needs-certificate':
    'Una clave privada necesita su certificado. Dalo con --mqtt-cert ARCHIVO, o con el ajuste «mqtt cert».',
  'key-locked':
    'La clave de {path} está cifrada. Pon su contraseña correcta en SOWLIGHT_MQTT_KEY_PASSWORD.',
  'key-damaged': 'La clave de {path} está dañada, o es de un tipo que TLS no usa.',
  'key-of-another': 'La clave de {key} no corresponde al certificado de {cert}.',
  'certificate-unusable': 'El certificado de {path} no se puede usar ({why}). Crea uno nuevo.',
  'password-needs-user':
    'La contraseña de un bróker necesita un usuario. Ponlo en la dirección, o en SOWLIGHT_MQTT_USERNAME.',
  'waiting-for-table': 'Esperando a la mesa «{name}». Ctrl-C cancela.',
  'part-failed':
    'Una parte de Sowlight no pudo seguir la partida ({why}). El juego continúa; reinícialo si algo se ve mal.',
};
