import type { NODE_FILES_EN } from '../en/node-files.ts';
import type { Translation } from '../language.ts';

export const NODE_FILES_FR: Translation<typeof NODE_FILES_EN> = {
  'too-little-memory':
    'il lui faut au moins {megabytes} Mo de plus que la limite de mémoire de ce programme',
  'file-is-folder': {
    terminal: '{path} est un dossier. Donne un fichier texte.',
  },
  'file-is-device': {
    terminal: '{path} est un périphérique ou un tube. Donne un fichier texte.',
  },
  'file-too-large': {
    terminal: '{path} dépasse 1 Mo, le maximum que lit Sowlight. Est-ce le bon fichier ?',
  },

  'disk-busy': 'un autre programme occupe le fichier',
  'disk-not-open': 'il n’est pas ouvert pour cela',
  'disk-denied': 'permission refusée',
  'disk-quota': 'le quota du disque est épuisé',
  'disk-file-exists': 'ce fichier existe déjà',
  'disk-file-limit': 'le fichier ne peut plus grandir',
  'disk-fault': 'le disque a un défaut',
  'disk-is-folder': 'c’est un dossier',
  'disk-long-name': 'le nom est trop long',
  'disk-full': 'le disque est plein',
  'disk-not-folder': 'une partie du chemin n’est pas un dossier',
  'disk-read-only': 'le disque est en lecture seule',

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
};
