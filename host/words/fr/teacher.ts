import type { TEACHER_EN } from '../en/teacher.ts';
import type { Translation } from '../language.ts';

export const TEACHER_FR: Translation<typeof TEACHER_EN> = {
  'join-code': 'Code d’accès',
  'join-code-how': 'À scanner sur chaque tablette. On peut aussi ouvrir le lien.',
  'renew-link': 'Nouveau lien',
  'renew-link-question':
    'Le lien actuel ne marchera plus, et chaque table demandera la nouvelle clé. Les parties et les résultats sont conservés.',
  'allow-hints': 'Indices',
  'allow-take-backs': 'Annulations',
  'send-a-game': 'Envoyer une partie',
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
  'results-counted': 'Résultats ({games})',
  'results-unsaved':
    'Cet ordinateur ne peut pas enregistrer les derniers résultats. Son disque est peut-être plein. Les tables les gardent en attendant.',
};
