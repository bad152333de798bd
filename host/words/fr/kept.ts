import type { KEPT } from '../en/kept.ts';
import type { Translation } from '../language.ts';

export const KEPT_FR: Translation<typeof KEPT> = {
  'game-set-aside': 'La partie inachevée est mise de côté.',
  'game-set-aside-here': 'La partie inachevée est mise de côté, avec les parties enregistrées.',
  'take-back-restores': {
    terminal: 'Annuler permet d’y revenir.',
    page: 'Appuie sur Annuler pour y revenir.',
  },
  'no-toss': 'Pierre-feuille-ciseaux demande deux personnes au même plateau, donc on n’y joue pas.',
  'too-many-rule-sets': 'Il y a de la place pour {most} jeux de règles. Supprimes-en un d’abord.',
  'cannot-delete-rules': 'L’hôte n’a pas pu supprimer « {name} ».',
  'rule-sets': 'Tes règles',
  'no-rule-sets':
    'Les règles que tu enregistres, essaies ou charges sont gardées ici, et proposées pour une nouvelle partie.',
  'save-rules': 'Enregistrer',
  'rename-rules': 'Renommer « {name} »',
  'rules-kept': 'Le jeu de règles « {name} » est gardé, et proposé pour une nouvelle partie.',
  'rules-unsaved': 'Ces règles ne sont pas encore enregistrées.',
  'save-replaces':
    'Ces changements ne sont pas encore enregistrés. Enregistrer remplace « {name} ».',
  'drop-form-question':
    'Le formulaire a des changements non enregistrés. Les abandonner et ouvrir « {name} » ?',
  'drop-form-no': 'Garder mes changements',
  'drop-form-yes': 'Les abandonner',
  'edit-rules': 'Modifier',
  'edit-rules-named': 'Modifier {name}',
  'delete-rules': 'Supprimer',
  'delete-rules-named': 'Supprimer {name}',
  'delete-rules-question':
    'Supprimer « {name} » ? Les parties jouées avec ces règles sont gardées.',
  'rules-in-play': '{name}, comme maintenant',
  'rules-in-form': 'Les règles maison de cette page',
  'field-played-under': 'Règles du jeu',
  'position-played-under': 'Cette position sera jouée avec ces règles : {rules}.',
  'reset-position': 'Revenir au départ',
};
