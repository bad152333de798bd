import type { BOARD_SETUP_EN } from '../en/board-setup.ts';
import type { Translation } from '../language.ts';

export const BOARD_SETUP_FR: Translation<typeof BOARD_SETUP_EN> = {
  'setup-notice-title': 'Configuration',
  'setup-notice-store': 'Enregistrer sur le plateau',
  'setup-notice-later': 'Pas maintenant',
  'setup-lacking': {
    cause: 'Ce plateau n’a pas son câblage en mémoire, donc il suit ces réglages : {keys}.',
    terminal: 'S’ils lui conviennent, « {command} » les enregistre dessus.',
    page: 'Enregistre-les seulement s’ils conviennent à ce plateau. Il les garde alors où qu’il aille.',
  },
  'settings-ignored': {
    cause: 'Ces réglages sont ignorés pour ce plateau : {keys}.',
    terminal: 'S’ils lui conviennent, « {command} » les enregistre. Sinon, retire ces lignes.',
  },
  'setup-cap-lowered': {
    cause:
      'Ce plateau a des capteurs, donc sa limite de courant de {own} mA peut surcharger l’USB. Il marche à {cap} mA{rings, select, true {, et les anneaux éclairent donc peu} other {}}. Une fois enregistré, cela vaut aussi sur un chargeur.',
    terminal:
      'Avec des capteurs tactiles ou sa propre alimentation, il peut éclairer plus : choisis-les dans l’application, sous Options, « Réglages du plateau ».',
    page: 'Avec des capteurs tactiles ou sa propre alimentation, il peut éclairer plus : choisis-les sous Options, « Réglages du plateau ».',
  },
  'setup-cap-dark':
    'Les anneaux restent éteints : ils consomment {dark} mA sans éclairer, et la limite de courant est de {cap} mA. Donne-leur leur propre alimentation, et coche-le dans « Réglages du plateau ».',
  'setup-damaged': {
    cause: 'La configuration de ce plateau est abîmée, donc celle par défaut est utilisée.',
    terminal: 'Lance « sowlight setup ».',
    page: 'Configure-le de nouveau sur l’ordinateur de l’hôte.',
    site: 'Répare-la avec « Configurer ou vérifier le plateau ».',
    setup: '« Apprendre le câblage » corrige cela.',
  },
  'setup-now-stored': 'Enregistré sur le plateau, et vérifié.',
  'setup-not-stored':
    'Le plateau n’a pas confirmé l’enregistrement de sa configuration. Vérifie son câble USB, puis réessaie.',

  'board-settings': 'Réglages du plateau',
  'board-settings-pieces': 'Façon de jouer',
  'board-settings-lights': 'Lumières seules',
  'board-settings-seeds': 'Vraies graines',
  'board-settings-sensed': 'Graines détectées au bord',
  'board-settings-inputs': 'Dans les trous',
  'board-settings-buttons': 'Boutons',
  'board-settings-touch': 'Capteurs tactiles',
  'board-settings-infrared': 'Capteurs infrarouges',
  'board-settings-supply': 'Les anneaux ont leur propre alimentation',
  'board-settings-cap': 'Limite de courant : {cap} mA.',
  'board-settings-confirm':
    'J’ai vérifié qu’il est fait ainsi. Sinon, une limite plus haute peut surcharger l’USB.',
  'board-settings-unconfirmed':
    'Cela augmente la limite de courant : coche d’abord que tu as vérifié le plateau.',
  'board-settings-stored': 'Le plateau a tout cela en mémoire.',
  'board-settings-not-stored': 'Pas encore enregistré.',
  'board-settings-unplugged': 'Le plateau n’est pas branché, donc rien ne peut être enregistré.',
  'board-settings-flags':
    'L’hôte a été lancé avec d’autres valeurs. Enregistrer les remplace par celles-ci.',
  'board-settings-no-wiring': {
    cause:
      'Ce plateau n’a pas encore son câblage en mémoire, donc il ne peut pas enregistrer ces réglages. La configuration les demande aussi.',
    terminal: 'Lance « sowlight setup ».',
    page: 'Configure le plateau sur l’ordinateur de l’hôte.',
    site: 'Lance-la avec « Configurer ou vérifier le plateau ».',
  },
};
