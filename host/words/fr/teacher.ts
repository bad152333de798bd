import type { TEACHER_EN } from '../en/teacher.ts';
import type { Translation } from '../language.ts';

export const TEACHER_FR: Translation<typeof TEACHER_EN> = {
  'join-code': 'Code d’accès',
  'join-code-how': 'À scanner sur chaque tablette. On peut aussi ouvrir le lien.',
  'class-only-here':
    'Ce lien ne s’ouvre que sur cet ordinateur. La fenêtre où vous avez lancé la classe explique comment accueillir les tablettes.',
  'put-code-away': 'Ranger le code',
  'renew-link': 'Nouveau lien',
  'renew-link-question':
    'Le lien actuel ne marchera plus, et chaque table demandera la nouvelle clé. Les parties et les résultats sont conservés.',
  'allow-hints': 'Indices',
  'allow-take-backs': 'Annulations',
  'send-a-game': 'Envoyer une partie',
  'sending-sets-aside':
    'Chaque table la commence aussitôt. Une partie inachevée reste dans ses parties enregistrées.',
  'sending-interrupts-round':
    'Une ronde est en cours. Ses parties seront interrompues, jusqu’à ce que les élèves y retournent.',
  'field-start-from': 'Point de départ',
  'start-from-opening': 'Le début',
  'start-from-own-table': 'La position de ma page Jouer',
  'start-from-editor': 'Une position que je prépare',
  'game-stands': 'Envoyée à toutes les tables, et à celles qui arrivent : {rules}.',
  'position-stands':
    'Une position a été envoyée à toutes les tables, et ira à celles qui arrivent : {rules}.',
  'withdraw-game': 'Ne plus envoyer',
  'results-counted': 'Résultats ({games})',
  'results-unsaved':
    'Cet ordinateur ne peut pas enregistrer les derniers résultats. Son disque est peut-être plein. Les tables les gardent en attendant.',

  'stray-off-round': 'Hors ronde',
  'stray-other-rules': 'Autres règles',
  'stray-other-start': 'Autre départ',

  'class-pages': 'Pages de la classe',
  'tournament-link': 'Tournoi ({games} à finir)',
  'class-unnamed': 'Classe sans nom',
  'new-class': 'Nouvelle classe',
  'new-class-explained':
    'Chaque tablette repart de zéro. La classe actuelle est conservée, et vous pouvez y revenir sous « Classes ».',
  'field-class-name': 'Nom de la classe',
  'class-needs-name': 'Écrivez un nom pour la classe.',
  'start-class': 'Commencer la classe',
  classes: 'Classes',
  'classes-explained':
    'Chaque classe garde ses élèves, ses résultats et son tournoi. Quand vous revenez à une classe, les tablettes retrouvent ses noms et ses parties.',
  'class-in-room': 'Dans la salle',
  'open-class': 'Y revenir',
  'rename-class': 'Renommer',
  'rename-class-title': 'Renommer la classe',
  'delete-class': 'Supprimer',
  'delete-class-title': 'Supprimer la classe',
  'delete-class-question':
    'Supprimer « {name} » pour de bon ? Ses élèves, ses résultats et son tournoi disparaissent, ainsi que ses noms et ses parties sur les tablettes.',
  'delete-class-in-room': 'Cette classe est dans la salle. Une classe vide prendra sa place.',
};
