import type { MQTT_EN } from '../en/mqtt.ts';
import type { Translation } from '../language.ts';

export const MQTT_FR: Translation<typeof MQTT_EN> = {
  'broker-address-long': 'L’adresse d’un broker a au plus {most} caractères.',
  'broker-address-bad': {
    terminal:
      'L’adresse d’un broker ressemble à mqtt://host:1883. Elle peut aussi commencer par mqtts://, ws:// ou wss://.',
    site: 'L’adresse d’un broker ressemble à wss://broker.example:8884/mqtt.',
  },
  'broker-connected': 'Connecté au broker {url}.',
  'broker-wrong-password': {
    cause: 'Le broker {url} refuse le nom d’utilisateur ou le mot de passe.',
    terminal:
      'Corrige-les dans l’adresse, ou dans SOWLIGHT_MQTT_USERNAME et SOWLIGHT_MQTT_PASSWORD.',
  },
  'broker-wants-password': {
    cause: 'Le broker {url} demande un nom d’utilisateur et un mot de passe.',
    terminal: 'Donne-les dans l’adresse, ou dans SOWLIGHT_MQTT_USERNAME et SOWLIGHT_MQTT_PASSWORD.',
  },
  'broker-wants-certificate': {
    cause: 'Le broker {url} demande un certificat client.',
    terminal: 'Donne-le avec --mqtt-cert FICHIER et --mqtt-key FICHIER.',
  },
  'broker-ends-handshake': {
    cause:
      'Le broker {url} coupe la connexion chiffrée, sans doute parce qu’il demande un certificat client.',
    terminal: 'Donne-le avec --mqtt-cert FICHIER et --mqtt-key FICHIER.',
  },
  'unnamed-broker-wants-password': {
    cause: 'Le broker {url} demande un nom d’utilisateur et un mot de passe.',
    terminal:
      'Les tiens ne vont qu’à un broker que tu indiques toi-même. Si tu fais confiance à celui-ci, ajoute --mqtt {url} et définis SOWLIGHT_MQTT_USERNAME et SOWLIGHT_MQTT_PASSWORD.{encrypted, select, true {} other { Cette adresse n’est pas chiffrée, donc d’autres pourraient les lire en chemin.}}',
  },
  'unnamed-broker-wants-certificate': {
    cause:
      'Le broker {url} coupe la connexion, sans doute parce qu’il demande un certificat client.',
    terminal:
      'Le tien ne va qu’à un broker que tu indiques toi-même. Si tu fais confiance à celui-ci, ajoute --mqtt {url} et donne --mqtt-cert FICHIER et --mqtt-key FICHIER.',
  },
  'certificate-withheld': {
    cause: 'Le certificat client n’est pas utilisé, car seule l’invitation indique ce broker.',
    terminal: 'Si tu lui fais confiance, ajoute --mqtt {url}',
  },
  'client-certificate-refused':
    'Le broker {url} refuse le certificat client. Donnes-en un d’une autorité qu’il reconnaît.',
  'client-certificate-expired':
    'Le broker {url} dit que le certificat client a expiré. Renouvelle-le, ou règle l’horloge du broker.',
  'subscription-refused':
    'Le broker {url} refuse l’abonnement à {topics}. Autorise ce compte à y lire, ou utilises-en un autre.',
  'subscription-granted': 'Le broker {url} accepte maintenant tous les abonnements.',
  'broker-not-listening':
    'Pas de connexion au broker {url} : rien n’y écoute. Démarre le broker, ou vérifie l’adresse.',
  'broker-no-such-host':
    'Pas de connexion au broker {url} : ce serveur n’existe pas. Vérifie l’adresse.',
  'broker-no-lookup':
    'Pas de connexion au broker {url} : son nom ne peut pas être résolu. Vérifie le réseau.',
  'broker-certificate-misnamed':
    'Pas de connexion au broker {url} : son certificat est pour un autre nom. Utilise ce nom dans l’adresse.',
  'broker-certificate-expired':
    'Pas de connexion au broker {url} : son certificat a expiré. Renouvelle-le, ou règle l’horloge de cet ordinateur.',
  'broker-certificate-untrusted': {
    cause: 'Pas de connexion au broker {url} : son certificat n’est pas reconnu.',
    terminal: 'Donne son autorité avec --mqtt-ca FICHIER.',
  },
  'broker-refuses-table': {
    cause: 'Le broker {url} refuse cette table.',
    terminal:
      'Si c’est celui d’une classe, rejoins-la avec --class et le lien des élèves, à la place de --mqtt.',
  },
  'broker-silent': {
    terminal:
      'Pas de connexion au broker {url} : il se tait ou a raccroché. Vérifie le réseau, ainsi que le protocole et le port de l’adresse.',
    site: 'Pas de connexion au broker {url}. Nouvel essai… Si ça dure, vérifie le réseau{encrypted, select, true {, l’adresse et le certificat du broker} other { et l’adresse}}.',
  },
  'bad-discovery-prefix':
    'Un préfixe de découverte ressemble à homeassistant ou home/discovery : au plus {most} caractères, sans + ni #, sans $ au début et sans / aux extrémités.',
  'invite-incomplete': {
    cause: 'Cette invitation n’est pas complète.',
    terminal: 'Copie tout ce qui suit « sowlight join » chez l’hôte qui invite.',
  },
  'invite-unknown': 'Cette table ne connaît pas cette invitation. Demande la nouvelle.',
  'table-name-taken': {
    cause: 'Un autre hôte utilise aussi le nom de table « {name} ».',
    terminal: 'Changes-en un avec --table.',
    site: 'Prends un autre broker, ou attends qu’il soit parti.',
  },
  'host-refuses': 'Refusé.',

  'remote-needs-broker': {
    cause: 'Un joueur à distance a besoin d’un broker.',
    terminal: 'Ajoute --mqtt URL ou --mqtt embedded.',
  },
  'flag-needs-broker': {
    terminal: '{flag} a besoin d’un broker. Ajoute --mqtt URL ou --mqtt embedded.',
  },
  'prefix-needs-home-assistant': {
    terminal: '--discovery-prefix est pour Home Assistant. Ajoute --home-assistant.',
  },
  'remote-without-broker': {
    terminal: 'Cette partie a un joueur à distance, qui ne peut revenir que si tu ajoutes --mqtt.',
  },
  'flag-needs-encryption': {
    terminal: '{flag} a besoin d’une adresse chiffrée, avec mqtts:// ou wss://.',
  },
  'flag-takes-file': {
    terminal: '{flag} attend un fichier. Donne l’adresse du broker avec --mqtt.',
  },
  'no-certificate': {
    terminal: '{path} ne contient aucun certificat. Donne le fichier .crt ou .pem de l’autorité.',
  },
  'no-client-certificate': {
    terminal:
      '{path} ne contient aucun certificat. Donne le certificat client dans un fichier .crt ou .pem au format PEM.',
  },
  'no-private-key': {
    terminal:
      '{path} ne contient aucune clé privée au format PEM. Donne la clé avec --mqtt-key FICHIER, ou le réglage « mqtt key ».',
  },
  'key-needs-certificate': {
    cause: 'Une clé privée a besoin de son certificat.',
    terminal: 'Donne-le avec --mqtt-cert FICHIER, ou le réglage « mqtt cert ».',
  },
  'password-needs-user': {
    cause: 'Le mot de passe d’un broker demande un nom d’utilisateur.',
    terminal: 'Donne-le dans l’adresse, ou dans SOWLIGHT_MQTT_USERNAME.',
  },
  'waiting-for-table': {
    cause: 'En attente de la table « {name} ».',
    terminal: 'Ctrl-C pour abandonner.',
  },
};
