import type { STORE_EN } from '../en/store.ts';
import type { Translation } from '../language.ts';

export const STORE_FR: Translation<typeof STORE_EN> = {
  'file-set-aside': {
    terminal: 'Le fichier abîmé est mis de côté sous {path}.',
    site: 'Le fichier abîmé est mis de côté.',
  },
  'cannot-read-file': {
    terminal: 'Impossible de lire {path} : {why}.',
    site: 'Impossible de lire ce que ce navigateur a enregistré : {why}.',
  },
  'cannot-save-file': {
    terminal: 'Impossible d’enregistrer {path} : {why}.',
    site: 'Impossible d’enregistrer dans ce navigateur : {why}.',
  },
  'cannot-list-folder': {
    terminal: 'Impossible de lister {path} : {why}.',
  },
  'cannot-save-game': {
    terminal: 'Impossible d’enregistrer la partie dans {path} : {why}.',
    site: 'Impossible d’enregistrer dans ce navigateur : {why}.',
  },
  'saving-fails': {
    terminal:
      'Attention, impossible d’enregistrer la partie dans {path} : {why}. Le jeu continue, et sera enregistré une fois le problème réglé.',
    site: 'Impossible d’enregistrer dans ce navigateur : {why}. Le jeu continue, et sera enregistré une fois le problème réglé.',
  },

  'moves-not-saved': {
    terminal:
      'Des coups sont perdus pour cet ordinateur, car ils n’ont pas pu être enregistrés dans {path} : {why}.',
    site: 'Des coups n’ont pas pu être enregistrés dans ce navigateur : {why}.',
  },

  'disk-over-limit': 'le fichier dépasserait 1 Mo, le maximum que lit Sowlight',
  'disk-no-file': 'ce fichier ou dossier n’existe pas',

  'saving-again': 'L’enregistrement fonctionne de nouveau, et tous les coups sont enregistrés.',
  'another-host':
    'Un autre Sowlight utilise ce dossier, donc celui-ci joue et enregistre une partie à part.',
  'game-file-changed':
    'Un autre programme a modifié le fichier de cette partie, qui est donc enregistrée sous {id}.',
  'last-save-torn':
    'Le dernier enregistrement a été coupé, il manque donc peut-être le dernier coup.',
  'cannot-resume': 'Impossible de reprendre la dernière partie. {why}',
  'bookmark-empty': 'Il ne désigne aucune partie.',
  'no-saved-game': 'Il n’y a pas de partie enregistrée {id}. Elle a peut-être été supprimée.',
  'import-too-large': 'Cela dépasse 1 Mo, le maximum que lit Sowlight. Est-ce le bon fichier ?',
  'import-unplayed': 'Aucun coup n’a été joué dans cette partie, il n’y a donc rien à garder.',

  'identity-not-json': 'Ce n’est pas du JSON.',
  'identity-incomplete': 'Sa version, sa table, ses clés ou son jeton manquent ou sont faux.',
  'identity-not-kept': 'Les invitations et les liens ne dureront que jusqu’à l’arrêt de cet hôte.',
  'invites-void': 'Les invitations et les liens précédents ne sont plus valables.',

  'no-such-rules': 'Il n’y a ni jeu de règles ni fichier de règles « {path} ».',
  'rule-choices': 'Choisis parmi : {names}, ou donne le chemin d’un fichier.',

  'bad-path': 'Donne un nom ou un chemin, ou retire la ligne.',
  'bad-public-address':
    'Une adresse publique ressemble à https://example.org/sowlight/, en {most} caractères au plus, sans nom d’utilisateur, ni ? ni #.',
  'credentials-in-settings': {
    terminal: 'Mets plutôt les identifiants dans SOWLIGHT_MQTT_USERNAME et SOWLIGHT_MQTT_PASSWORD.',
  },
  'flicker-over-dwell':
    '« sensor flicker » ({short} ms) doit être inférieur à « sensor dwell » ({long} ms), sinon le bruit choisirait un trou.',
  'flicker-over-quiet':
    '« sensor flicker » ({short} ms) doit être inférieur à « sensor quiet » ({long} ms), sinon le plateau s’armerait sous une main.',
  'flicker-over-drop':
    '« sensor flicker » ({short} ms) doit être inférieur à « sensor drop » ({long} ms), sinon aucune graine posée ne serait remarquée.',
  'dwell-over-gesture':
    '« sensor dwell » ({short} ms) doit être inférieur à « sensor gesture » ({long} ms), sinon un geste serait plus rapide qu’un coup.',
  'current-cap-too-low':
    'Le réglage « {key} » doit dépasser {pixels} mA, ce que {pixels} pixels consomment même éteints.',
  'pin-count': 'Donne {count, plural, one {# broche} other {# broches}}, comme « {example} ».',
  'order-lacks': 'Il manque {label}.',
  'order-too-long': 'Il y en a trop.',
  'order-needs': 'Nomme chacun une fois : {labels}.',
  'file-not-as-written': 'Il n’est plus tel que Sowlight l’a écrit.',
};
