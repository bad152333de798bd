import type { MQTT_EN } from '../en/mqtt.ts';
import type { Translation } from '../language.ts';

export const MQTT_ES: Translation<typeof MQTT_EN> = {
  'broker-address-long': 'La dirección de un bróker tiene como mucho {most} caracteres.',
  'broker-address-bad': {
    terminal:
      'La dirección de un bróker es como mqtt://host:1883. También puede empezar por mqtts://, ws:// o wss://.',
    site: 'La dirección de un bróker es como wss://broker.example:8884/mqtt.',
  },
  'broker-connected': 'Conectado al bróker en {url}.',
  'broker-wrong-password': {
    cause: 'El bróker en {url} rechaza el usuario o la contraseña.',
    terminal: 'Corrígelos en la dirección, o en SOWLIGHT_MQTT_USERNAME y SOWLIGHT_MQTT_PASSWORD.',
  },
  'broker-wants-password': {
    cause: 'El bróker en {url} pide usuario y contraseña.',
    terminal: 'Ponlos en la dirección, o en SOWLIGHT_MQTT_USERNAME y SOWLIGHT_MQTT_PASSWORD.',
  },
  'broker-wants-certificate': {
    cause: 'El bróker en {url} pide un certificado de cliente.',
    terminal: 'Dalo con --mqtt-cert ARCHIVO y --mqtt-key ARCHIVO.',
  },
  'broker-ends-handshake': {
    cause:
      'El bróker en {url} corta la conexión cifrada, seguramente porque pide un certificado de cliente.',
    terminal: 'Dalo con --mqtt-cert ARCHIVO y --mqtt-key ARCHIVO.',
  },
  'unnamed-broker-wants-password': {
    cause: 'El bróker en {url} pide usuario y contraseña.',
    terminal:
      'Los tuyos solo van a un bróker que indiques tú. Si confías en este, añade --mqtt {url} y define SOWLIGHT_MQTT_USERNAME y SOWLIGHT_MQTT_PASSWORD.{encrypted, select, true {} other { Esa dirección no va cifrada, así que otros podrían leerlos por el camino.}}',
  },
  'unnamed-broker-wants-certificate': {
    cause:
      'El bróker en {url} corta la conexión, seguramente porque pide un certificado de cliente.',
    terminal:
      'El tuyo solo va a un bróker que indiques tú. Si confías en este, añade --mqtt {url} y da --mqtt-cert ARCHIVO y --mqtt-key ARCHIVO.',
  },
  'certificate-withheld': {
    cause: 'El certificado de cliente no se usa, porque solo la invitación indica este bróker.',
    terminal: 'Si confías en él, añade --mqtt {url}',
  },
  'client-certificate-refused':
    'El bróker en {url} rechaza el certificado de cliente. Da uno de una autoridad en la que confíe.',
  'client-certificate-expired':
    'El bróker en {url} dice que el certificado de cliente ha caducado. Renuévalo, o pon en hora el bróker.',
  'subscription-refused':
    'El bróker en {url} rechaza la suscripción a {topics}. Deja que esta cuenta lea ahí, o usa otra.',
  'subscription-granted': 'El bróker en {url} ya permite todas las suscripciones.',
  'broker-not-listening':
    'No hay conexión con el bróker en {url}: nada escucha ahí. Arranca el bróker, o revisa la dirección.',
  'broker-no-such-host':
    'No hay conexión con el bróker en {url}: ese servidor no existe. Revisa la dirección.',
  'broker-no-lookup':
    'No hay conexión con el bróker en {url}: no se puede resolver su nombre. Revisa la red.',
  'broker-certificate-misnamed':
    'No hay conexión con el bróker en {url}: su certificado es para otro nombre. Usa ese nombre en la dirección.',
  'broker-certificate-expired':
    'No hay conexión con el bróker en {url}: su certificado ha caducado. Renuévalo, o pon en hora esta computadora.',
  'broker-certificate-untrusted': {
    cause: 'No hay conexión con el bróker en {url}: su certificado no es de confianza.',
    terminal: 'Da su autoridad con --mqtt-ca ARCHIVO.',
  },
  'broker-refuses-table': {
    cause: 'El bróker de {url} rechaza esta mesa.',
    terminal:
      'Si es el de una clase, entra con --class y el enlace de los estudiantes, en lugar de --mqtt.',
  },
  'broker-silent': {
    terminal:
      'No hay conexión con el bróker en {url}: se ha callado o ha colgado. Revisa la red, y el protocolo y el puerto de la dirección.',
    site: 'No hay conexión con el bróker de {url}. Reintentando… Si sigue así, revisa la red{encrypted, select, true {, la dirección y el certificado del bróker} other { y la dirección}}.',
  },
  'bad-discovery-prefix':
    'Un prefijo de descubrimiento es como homeassistant o home/discovery: como mucho {most} caracteres, sin + ni #, sin $ al principio y sin / en los extremos.',
  'invite-incomplete': {
    cause: 'Esa invitación no está completa.',
    terminal: 'Copia todo lo que sigue a «sowlight join» en el anfitrión que invita.',
  },
  'invite-unknown': 'Esa mesa no conoce esta invitación. Pide la actual.',
  'table-name-taken': {
    cause: 'Otro anfitrión también usa el nombre de mesa «{name}».',
    terminal: 'Dale otro a uno de los dos con --table.',
    site: 'Usa otro bróker, o espera a que se vaya.',
  },
  'host-refuses': 'Rechazado.',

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
  'password-needs-user': {
    cause: 'La contraseña de un bróker necesita un usuario.',
    terminal: 'Ponlo en la dirección, o en SOWLIGHT_MQTT_USERNAME.',
  },
  'waiting-for-table': {
    cause: 'Esperando a la mesa «{name}».',
    terminal: 'Ctrl-C cancela.',
  },
};
