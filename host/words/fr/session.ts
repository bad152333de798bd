import type { SESSION } from '../en/session.ts';
import type { Translation } from '../language.ts';

export const SESSION_FR: Translation<typeof SESSION> = {
  resumed:
    'La dernière partie ({rules}) reprend {moves, plural, =0 {à son début} other {après le coup #}}. --new en commence une autre.',
  'settings-rules-unusable':
    'Cette partie garde ses règles, mais celles des réglages sont inutilisables. {why}',
  'board-game-rules': 'La partie du plateau a d’autres règles que la dernière jouée ici : {rules}.',
  'board-game-kept':
    '{count, plural, one {# partie que le plateau a jouée tout seul est enregistrée sous {ids}.} other {# parties que le plateau a jouées tout seul sont enregistrées sous {ids}.}}',
  'board-game-flagged':
    '{flag} demande une autre partie que celle du plateau, qui est enregistrée sous {id}.',
  'board-game-displaces':
    'La partie du plateau prend la place d’une partie inachevée, gardée sous {id}.',
  'board-game-elsewhere':
    'La partie {id} a continué avec un autre ordinateur. Les coups que le plateau a vus sont maintenant enregistrés ici aussi.',
  'board-game-cut':
    'La partie {id} est enregistrée jusqu’au coup {ply}. S’il y en a eu d’autres, le plateau les a perdus.',
  'board-game-gone': 'Le plateau n’a plus la partie {id}, donc sa fin manque peut-être.',
  'board-games-overwritten':
    'Le plateau a de la place pour environ six parties, donc les premières ont été effacées.',
  'board-games-unsaved':
    'Les parties du plateau ne peuvent pas encore être enregistrées ici. Elles restent sur le plateau, qui a de la place pour environ six.',
  'board-log-damaged':
    'Le journal des parties du plateau est abîmé, donc il peut manquer des coups ou des parties entières.',
  'board-was-elsewhere': 'Le plateau est passé depuis par un autre ordinateur, qui l’a peut-être.',
  'board-match-partial': 'Le score ne compte que les victoires connues.',
  'board-game-differs':
    'La partie du plateau avait tourné autrement sur cet ordinateur, et cette version est gardée aussi, sous {id}.',
  'setup-lacking':
    'Ce plateau n’a pas son câblage en mémoire : sur un chargeur ou un autre ordinateur, il lui manque ce que disent ces réglages ({keys}). S’ils lui conviennent, « {command} » les enregistre.',
  'setup-overridden':
    'Les réglages de cet ordinateur passent avant ce que le plateau a en mémoire : {keys}. S’ils sont ceux d’un autre plateau, retire ces lignes de {path} et relance. S’ils sont justes, « {command} » les enregistre.',
  'setup-damaged':
    'La configuration de ce plateau est abîmée, donc celle par défaut est utilisée. Lance « sowlight setup ».',
  'setup-now-stored':
    'Enregistré sur le plateau, qui connaît maintenant son câblage où qu’il aille.',
  'setup-not-stored':
    'Le plateau n’a pas confirmé l’enregistrement de sa configuration. Vérifie son câble USB, puis réessaie.',
  'brightness-overridden':
    'Le réglage « {key} » à {brightness} % passe avant les {own} % du plateau. Pour suivre le plateau, retire cette ligne.',
  'eeprom-file-unusable': 'Le plateau simulé démarre avec une EEPROM vierge. {why}',
  'eeprom-file-bytes': 'Il devrait contenir {size} octets, en hexadécimal.',
  'eeprom-file-unsaved':
    'Ce que le plateau simulé a joué tout seul n’a pas pu être enregistré dans {path} : {why}.',
  'flag-sets-aside':
    '{flag} demande une nouvelle partie. Celle qui est inachevée est gardée sous {id}.',
  'first-against-position':
    '--first dit {first}, mais dans la position, c’est à {side} de jouer. Retire --first.',
  'remote-needs-broker':
    'Un joueur à distance a besoin d’un broker. Ajoute --mqtt URL ou --mqtt embedded.',
  'flag-needs-broker': '{flag} a besoin d’un broker. Ajoute --mqtt URL ou --mqtt embedded.',
  'prefix-needs-home-assistant':
    '--discovery-prefix est pour Home Assistant. Ajoute --home-assistant.',
  'remote-without-broker':
    'Cette partie a un joueur à distance, qui ne peut revenir que si tu ajoutes --mqtt.',
  'flag-needs-encryption': '{flag} a besoin d’une adresse chiffrée, avec mqtts:// ou wss://.',
  'flag-takes-file': '{flag} attend un fichier. Donne l’adresse du broker avec --mqtt.',
  'no-certificate':
    '{path} ne contient aucun certificat. Donne le fichier .crt ou .pem de l’autorité.',
  'no-client-certificate':
    '{path} ne contient aucun certificat. Donne le certificat client dans un fichier .crt ou .pem au format PEM.',
  'no-private-key':
    '{path} ne contient aucune clé privée au format PEM. Donne la clé avec --mqtt-key FICHIER, ou le réglage « mqtt key ».',
  'key-needs-certificate':
    'Une clé privée a besoin de son certificat. Donne-le avec --mqtt-cert FICHIER, ou le réglage « mqtt cert ».',
  'key-locked':
    'La clé dans {path} est chiffrée. Mets le bon mot de passe dans SOWLIGHT_MQTT_KEY_PASSWORD.',
  'key-damaged': 'La clé dans {path} est abîmée, ou d’un type que TLS n’utilise pas.',
  'key-of-another': 'La clé dans {key} ne correspond pas au certificat dans {cert}.',
  'certificate-unusable':
    'Le certificat dans {path} est inutilisable ({why}). Crées-en un nouveau.',
  'password-needs-user':
    'Le mot de passe d’un broker demande un nom d’utilisateur. Donne-le dans l’adresse, ou dans SOWLIGHT_MQTT_USERNAME.',
  'waiting-for-table': 'En attente de la table « {name} ». Ctrl-C pour abandonner.',
  'part-failed':
    'Un élément de Sowlight n’a pas pu suivre la partie ({why}). Le jeu continue ; relance-le si quelque chose cloche.',
};
