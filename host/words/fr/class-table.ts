import type { CLASS_TABLE_EN } from '../en/class-table.ts';
import type { Translation } from '../language.ts';

export const CLASS_TABLE_FR: Translation<typeof CLASS_TABLE_EN> = {
  'teacher-out-of-reach':
    'Ton prof ne voit plus cette table. Continue à jouer : tout lui arrivera ensuite.',
  'names-title': 'Noms',
  'field-table-name': 'Nom de cette table',
  'save-names': 'Enregistrer',
  'not-in-class': 'Cette table n’est pas dans la classe.',
  'class-key-title': 'Clé de la classe',
  'class-key-enter': 'Taper la clé',
  'class-key-how': 'La clé, ce sont les 8 dernières lettres du lien que montre ton prof.',
  'class-key-wrong':
    'Ce n’est pas la clé de cette classe. Vérifie chaque lettre, ou demande à ton prof.',
  'class-key-join': 'Rejoindre la classe',
};
