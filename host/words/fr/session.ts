import type { SESSION } from '../en/session.ts';
import type { Translation } from '../language.ts';

export const SESSION_FR: Translation<typeof SESSION> = {
  resumed: {
    cause:
      'La dernière partie ({rules}) reprend {moves, plural, =0 {à son début} other {après le coup #}}.',
    terminal: '--new en commence une autre.',
  },
  'settings-rules-unusable':
    'Cette partie garde ses règles, mais celles des réglages sont inutilisables. {why}',
  'board-game-rules': 'La partie du plateau a d’autres règles que la dernière jouée ici : {rules}.',
  'board-game-kept': {
    terminal:
      '{count, plural, one {# partie que le plateau a jouée tout seul est enregistrée sous {ids}.} other {# parties que le plateau a jouées tout seul sont enregistrées sous {ids}.}}',
    page: '{count, plural, one {# partie que le plateau a jouée seul est dans Parties.} other {# parties que le plateau a jouées seul sont dans Parties.}}',
  },
  'board-game-flagged': {
    terminal:
      '{flag} demande une autre partie que celle du plateau, qui est enregistrée sous {id}.',
  },
  'board-game-displaces': {
    terminal: 'La partie du plateau prend la place d’une partie inachevée, gardée sous {id}.',
    page: 'La partie inachevée qui était ici est dans Parties.',
  },
  'board-game-elsewhere': {
    terminal:
      'La partie {id} a continué avec un autre ordinateur. Les coups que le plateau a vus sont maintenant enregistrés ici aussi.',
    page: 'Une partie a continué avec un autre ordinateur. Les coups que le plateau a vus sont maintenant aussi dans Parties.',
  },
  'board-game-cut': {
    terminal:
      'La partie {id} est enregistrée jusqu’au coup {ply}. S’il y en a eu d’autres, le plateau les a perdus.',
    page: 'Une partie est dans Parties jusqu’au coup {ply}. S’il y en a eu d’autres, le plateau les a perdus.',
  },
  'board-game-gone': {
    terminal: 'Le plateau n’a plus la partie {id}, donc sa fin manque peut-être.',
    page: 'Le plateau n’a plus la partie qui était ici, donc sa fin manque peut-être.',
  },
  'board-games-overwritten':
    'Le plateau a de la place pour environ six parties, donc les premières ont été effacées.',
  'board-games-unsaved':
    'Les parties du plateau ne peuvent pas encore être enregistrées ici. Elles restent sur le plateau, qui a de la place pour environ six.',
  'board-log-damaged':
    'Le journal des parties du plateau est abîmé, donc il peut manquer des coups ou des parties entières.',
  'board-was-elsewhere': 'Le plateau est passé depuis par un autre ordinateur, qui l’a peut-être.',
  'board-match-partial': 'Le score ne compte que les victoires connues.',
  'board-game-differs': {
    terminal:
      'La partie du plateau avait tourné autrement sur cet ordinateur, et cette version est gardée aussi, sous {id}.',
    page: 'La partie a tourné autrement ici. Les deux sont dans Parties.',
  },
  'setup-lacking': {
    terminal:
      'Ce plateau n’a pas son câblage en mémoire : sur un chargeur ou un autre ordinateur, il lui manque ce que disent ces réglages ({keys}). S’ils lui conviennent, « {command} » les enregistre.',
    page: 'Ce plateau n’a pas son câblage en mémoire : sur un chargeur ou un autre ordinateur, il lui manque ce que disent les réglages de l’hôte ({keys}). Enregistre-les s’ils conviennent à ce plateau.',
    site: 'Ce plateau n’a pas son câblage en mémoire : sur un chargeur ou un autre ordinateur, il lui manque ce que disent les réglages de ce navigateur ({keys}). Enregistre-les s’ils conviennent à ce plateau.',
  },
  'setup-overridden': {
    terminal:
      'Les réglages de cet ordinateur passent avant ce que le plateau a en mémoire : {keys}. S’ils sont ceux d’un autre plateau, retire ces lignes de {path} et relance. S’ils sont justes, « {command} » les enregistre.',
    page: 'Les réglages de l’hôte passent avant ce que le plateau a en mémoire : {keys}. Si les trous ou les lumières sont faux, retire ces réglages sur l’ordinateur de l’hôte. S’ils sont justes, configures-y de nouveau le plateau.',
    site: 'Les réglages de ce navigateur passent avant ce que le plateau a en mémoire : {keys}. Si les trous ou les lumières sont faux, réapprends le câblage avec « Configurer ou vérifier le plateau ».',
  },
  'setup-damaged': {
    cause: 'La configuration de ce plateau est abîmée, donc celle par défaut est utilisée.',
    terminal: 'Lance « sowlight setup ».',
    page: 'Configure-le de nouveau sur l’ordinateur de l’hôte.',
    site: 'Répare-la avec « Configurer ou vérifier le plateau ».',
    setup: '« Apprendre le câblage » corrige cela.',
  },
  'setup-now-stored':
    'Enregistré sur le plateau, qui connaît maintenant son câblage où qu’il aille.',
  'setup-not-stored':
    'Le plateau n’a pas confirmé l’enregistrement de sa configuration. Vérifie son câble USB, puis réessaie.',
  'brightness-overridden': {
    terminal:
      'Le réglage « {key} » à {brightness} % passe avant les {own} % du plateau. Pour suivre le plateau, retire cette ligne.',
    site: 'La luminosité de ce navigateur, {brightness} %, passe avant les {own} % du plateau. Change-la dans Options.',
  },
  'eeprom-file-unusable': 'Le plateau simulé démarre avec une EEPROM vierge. {why}',
  'eeprom-file-bytes': 'Il devrait contenir {size} octets, en hexadécimal.',
  'eeprom-file-unsaved': {
    terminal:
      'Ce que le plateau simulé a joué tout seul n’a pas pu être enregistré dans {path} : {why}.',
    site: 'Impossible d’enregistrer dans ce navigateur : {why}.',
  },
  'flag-sets-aside': {
    terminal: '{flag} demande une nouvelle partie. Celle qui est inachevée est gardée sous {id}.',
  },
  'first-against-position': {
    terminal:
      '--first dit {first}, mais dans la position, c’est à {side} de jouer. Retire --first.',
  },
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
  'key-locked': {
    terminal:
      'La clé dans {path} est chiffrée. Mets le bon mot de passe dans SOWLIGHT_MQTT_KEY_PASSWORD.',
  },
  'key-damaged': {
    terminal: 'La clé dans {path} est abîmée, ou d’un type que TLS n’utilise pas.',
  },
  'key-of-another': 'La clé dans {key} ne correspond pas au certificat dans {cert}.',
  'certificate-unusable': {
    terminal: 'Le certificat dans {path} est inutilisable ({why}). Crées-en un nouveau.',
  },
  'password-needs-user': {
    cause: 'Le mot de passe d’un broker demande un nom d’utilisateur.',
    terminal: 'Donne-le dans l’adresse, ou dans SOWLIGHT_MQTT_USERNAME.',
  },
  'waiting-for-table': {
    cause: 'En attente de la table « {name} ».',
    terminal: 'Ctrl-C pour abandonner.',
  },
  'part-failed':
    'Un élément de Sowlight n’a pas pu suivre la partie ({why}). Le jeu continue ; relance-le si quelque chose cloche.',
};
