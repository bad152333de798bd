import type { SIMULATOR_EN } from '../en/simulator.ts';
import type { Translation } from '../language.ts';

export const SIMULATOR_FR: Translation<typeof SIMULATOR_EN> = {
  'workbench-title': 'Atelier',
  'workbench-everything': 'Afficher aussi les lumières et les battements',
  'workbench-unplug': 'Débrancher',
  'workbench-plug': 'Brancher',
  'workbench-charge': 'Mettre sur un chargeur',
  'workbench-return': 'Retour à l’ordinateur',
  'workbench-gestures': 'Maintenir deux trous du plateau',
  'workbench-gesture':
    '{gesture, select, undo {Annuler} yes {Oui} hint {Indice} new {Nouvelle partie} menu {Menu} other {Score}} ({first}+{second})',

  'workbench-reset': 'Redémarrer',
  'workbench-greeted': 'Le plateau a redémarré à {time} et a dit bonjour.',
  'workbench-reopened':
    'Le plateau a redémarré à {time} et l’hôte s’y est reconnecté. La partie n’a pas changé.',
  'workbench-health':
    '{lines, plural, one {# ligne} other {# lignes}} du plateau, {damaged, plural, one {# abîmée} other {# abîmées}}, {resent, plural, one {# renvoyée} other {# renvoyées}}. Un aller-retour prend {ms} ms.',

  'simulator-unplugged': 'Le plateau simulé est débranché. Rebranche-le.',
  'board-alone':
    'Le plateau est sur un chargeur{alone, select, playing { et joue tout seul.} stranded {, et ne peut pas continuer la partie de l’ordinateur. Maintiens les trous 1 et 6 pour qu’il en commence une à lui.} other {. Avec des capteurs, il attend un ordinateur.}} Les lumières sont les siennes ; les nombres sont les derniers de l’ordinateur.',
  'simulator-on-charger': 'Le plateau simulé est sur un chargeur, loin de cet ordinateur.',
  'simulator-in-use': 'Le port du plateau simulé est utilisé. Ferme-le d’abord.',
  'flaws-too-long': 'Une liste de défauts a au plus {most} caractères.',
  'flaws-unused':
    'Donne le nombre de pixels inutilisés au début du ruban, de 0 à {most}, comme unused:2.',
  'flaws-unknown':
    'Choisis parmi : {flaws}. Les trous vont de S1 à S6 et de N1 à N6, et les greniers sont SS et NS.',

  'eeprom-file-unusable': 'Le plateau simulé démarre avec une EEPROM vierge. {why}',
  'eeprom-file-bytes': 'Il devrait contenir {size} octets, en hexadécimal.',
  'eeprom-file-unsaved': {
    terminal:
      'Ce que le plateau simulé a joué tout seul n’a pas pu être enregistré dans {path} : {why}.',
    site: 'Impossible d’enregistrer dans ce navigateur : {why}.',
  },
};
