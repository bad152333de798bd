import type { SHARE_EN } from '../en/share.ts';
import type { Translation } from '../language.ts';

export const SHARE_FR: Translation<typeof SHARE_EN> = {
  share: 'Partager',
  'share-rules': 'Partager les règles',
  'share-position': 'Partager la position',
  'link-to-rules': 'Un lien vers ces règles',
  'link-to-position': 'Un lien vers cette position',
  'field-link': 'Lien',
  'copy-link': 'Copier',
  'link-copied': 'Copié.',
  'link-copy-by-hand': 'Sélectionne le lien et copie-le.',
  'link-only-here':
    'Ce lien ne s’ouvre que sur cet ordinateur. Les autres peuvent le coller sur la page Créer de leur propre Sowlight.',
  'field-paste-link': 'Colle un lien qu’on t’a envoyé',
  'open-link': 'Ouvrir le lien',
  'link-will-not-open': 'Ce lien ne s’ouvre pas',
  'link-not-ours': 'Ce n’est pas un lien vers une position ou des règles. Colle le lien en entier.',
  'link-too-long': 'Le lien dépasse {most} caractères, le maximum que lit Sowlight.',
  'link-newer': 'Le lien vient d’un Sowlight plus récent. Mets celui-ci à jour pour l’ouvrir.',
  'link-damaged':
    'Le lien a été coupé ou modifié en route. Colle-le en entier sur la page Créer, ou redemande-le.',
  'page-shared': 'Partage',
  'shared-position': 'Une position partagée',
  'shared-rules': 'Des règles partagées',
  'shared-to-move':
    '{side, select, south {C’est au Sud de jouer.} north {C’est au Nord de jouer.} other {La partie est finie.}}',
  'shared-under': 'Règles : {rules}.',
  'shared-look-only':
    'Cette page ne peut pas lancer de partie. Colle le lien sur la page Créer d’un écran qui le peut.',
  'shared-sets-game-aside': 'Si tu joues, ta partie inachevée reste avec les parties enregistrées.',
  'keep-shared-rules': 'Garder les règles',
  'leave-link': 'Retour à la partie',
};
