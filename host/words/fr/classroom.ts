import type { CLASSROOM_EN } from '../en/classroom.ts';
import type { Translation } from '../language.ts';

export const CLASSROOM_FR: Translation<typeof CLASSROOM_EN> = {
  'hints-are-off': 'Ton prof a désactivé les indices.',
  'take-backs-are-off': 'Ton prof ne permet pas d’annuler un coup pour l’instant.',
  'positions-are-off': 'Tant que ton prof a coupé l’aide, une partie commence au début.',
  'review-needs-hints': 'Sans indices, on ne revoit une partie qu’une fois qu’elle est finie.',
  'from-teacher': 'Ton prof a envoyé une nouvelle partie : {rules}.',
  'sent-game-unplayable': 'La partie envoyée par ton prof ne peut pas être jouée ici. {why}',
  'bad-class-link':
    'Le lien d’une classe ressemble à http://192.168.1.20:4848/table/kmtwbzhd, avec une clé à la fin. La page du prof l’affiche.',
  'class-key-refused':
    'Cette table n’est pas dans la classe : sa clé manque, ou elle est fausse ou ancienne. La page du prof affiche le lien, avec la clé à la fin.',
  'not-in-class': 'Cette table n’est pas dans la classe.',
  'class-key-title': 'Clé de la classe',
  'class-key-enter': 'Taper la clé',
  'class-key-how': 'La clé, ce sont les 8 dernières lettres du lien que montre ton prof.',
  'class-key-wrong':
    'Ce n’est pas la clé de cette classe. Vérifie chaque lettre, ou demande à ton prof.',
  'class-key-join': 'Rejoindre la classe',
  'game-not-counted':
    'Ce résultat n’a pas été ajouté à ceux de la classe. La partie n’a pas commencé à cette table, ou avait déjà un résultat.',
  'class-change-unsaved':
    'Rien n’a changé, car cet ordinateur ne peut pas enregistrer pour l’instant. Son disque est peut-être plein.',

  'teacher-out-of-reach':
    'Ton prof ne voit plus cette table. Continue à jouer : tout lui arrivera ensuite.',
  'names-title': 'Noms',
  'field-table-name': 'Nom de cette table',
  'save-names': 'Enregistrer',
  'class-watcher': 'Tu es élève ?',
  'teachers-page': 'C’est la page du prof. Seul son lien permet de l’ouvrir.',
  'take-a-table': 'Joue à ta propre table',

  'join-code': 'Code d’accès',
  'join-code-how': 'À scanner sur chaque tablette. On peut aussi ouvrir le lien.',
  'renew-link': 'Nouveau lien',
  'renew-link-question':
    'Le lien actuel ne marchera plus, et chaque table demandera la nouvelle clé. Les parties et les résultats sont conservés.',
  'allow-hints': 'Indices',
  'allow-take-backs': 'Annulations',
  'send-a-game': 'Envoyer une partie',
  'send-to-all': 'Envoyer à toutes les tables',
  'sending-sets-aside':
    'Chaque table la commence aussitôt. Une partie inachevée reste dans ses parties enregistrées.',
  'field-start-from': 'Point de départ',
  'start-from-opening': 'Le début',
  'start-from-own-table': 'La position de ma page Jouer',
  'start-from-text': 'Une position écrite',
  'game-stands': 'Envoyée à toutes les tables, et à celles qui arrivent : {rules}.',
  'position-stands':
    'Une position a été envoyée à toutes les tables, et ira à celles qui arrivent : {rules}.',
  'withdraw-game': 'Ne plus envoyer',

  'page-results': 'Résultats',
  'results-counted': 'Résultats ({games})',
  'no-results-yet': 'Chaque partie s’affiche ici quand elle se termine. Il n’y en a pas encore.',
  'results-full':
    'La liste est pleine. Une fois qu’elle est exportée et vidée, les tables envoient la suite.',
  'results-unsaved':
    'Cet ordinateur ne peut pas enregistrer les derniers résultats. Son disque est peut-être plein. Les tables les gardent en attendant.',
  'wins-by-name': 'Victoires par nom',
  'finished-games': '{games, plural, one {# partie terminée} other {# parties terminées}}',
  'name-at-table': '{name} ({title})',
  'export-results': 'Exporter en CSV',
  'clear-results': 'Vider',
  'clear-results-question':
    'Supprimer pour de bon {games, plural, one {# résultat} other {# résultats}} ? Un export permet d’en garder une copie.',
  'clear-forgets-names': 'Chaque table oublie les noms de ses élèves et garde sa partie.',
  'column-name': 'Nom',
  'column-wins': 'Gagnées',
  'column-draws': 'Nulles',
  'column-games': 'Total',
  'column-finished': 'Fin',
  'column-table': 'Table',
  'column-seeds': '{side, select, south {Graines du Sud} other {Graines du Nord}}',
  'column-winner': 'Vainqueur',
  'column-moves': 'Coups',
  'column-note': 'Remarque',
  'own-position': 'Depuis leur propre position',
  'result-draw': 'Égalité',
};
