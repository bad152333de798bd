import type { BOARD_SETUP_EN } from '../en/board-setup.ts';
import type { Translation } from '../language.ts';

export const BOARD_SETUP_FR: Translation<typeof BOARD_SETUP_EN> = {
  'setup-notice-title': 'Configuration',
  'setup-notice-store': 'Enregistrer sur le plateau',
  'setup-notice-later': 'Pas maintenant',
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
};
