import type { WEB_SERIAL } from '../en/web-serial.ts';
import type { Translation } from '../language.ts';

export const WEB_SERIAL_FR: Translation<typeof WEB_SERIAL> = {
  'serial-unsupported':
    'Ce navigateur ne peut pas joindre un plateau, car il n’a pas Web Serial. Utilise Chrome ou Edge sur un ordinateur, un Chromebook, Firefox 151 ou plus sur un ordinateur, ou Chrome 148 ou plus sur Android. Safari ne l’a pas, ni aucun navigateur sur iPhone ou iPad.',
  'serial-insecure':
    'Une page reçue en simple HTTP n’a pas le droit de joindre un plateau. Ouvre-la à une adresse https, ou enregistre-la et ouvre le fichier, dans Chrome, Edge, ou Firefox 151 ou plus.',
  'serial-refused':
    'Aucun plateau n’a été choisi. Branche-le avec un câble USB de données, réessaie et choisis-le dans la liste du navigateur. Si aucune liste n’apparaît, autorise les ports série dans les réglages de ce site, ou demande à la personne qui gère cet ordinateur.',
  'serial-blocked':
    'Cette page n’a pas le droit d’utiliser les ports série. Ouvre-la dans son propre onglet et autorise-les dans les réglages du site, ou demande à la personne qui gère cet ordinateur.',
  'serial-chooser-failed':
    'Le navigateur n’a pas pu lister les ports série ({cause}). Recharge la page et réessaie.',
  'serial-none-chosen': 'Aucun plateau n’est encore choisi. Branche-le et choisis-le.',
  'serial-unplugged':
    'Le plateau est débranché. Rebranche-le ou, s’il est branché, choisis-le de nouveau.',
  'serial-choose-again':
    'Branche le plateau et choisis-le de nouveau : le navigateur ne peut pas le reconnaître tout seul.',
  'serial-busy':
    'Le port du plateau est occupé. Ferme le moniteur série de l’IDE Arduino, ou ce qui l’utilise. Sous Linux, tu dois aussi être dans le groupe dialout.',
  'serial-stuck': 'Le port du plateau ne répond pas. Débranche le plateau, puis rebranche-le.',
  'connect-a-board': 'Relier un plateau',
  'choose-the-board': 'Choisir le plateau',
  'choose-another-board': 'Choisir un autre plateau',
  'board-bar-connected': 'Plateau branché',
  'board-bar-away': 'Plateau absent',
  'board-sheet-title': 'Ton plateau',
  'board-away-play-on':
    'En attendant, tu peux jouer à l’écran, et le plateau rattrapera son retard.',
  'board-set-up-or-check': 'Configurer ou vérifier le plateau',
  'back-to-simulator': 'Revenir au simulateur',
  'each-board-keeps-its-game': 'Le plateau et le simulateur gardent chacun leur propre partie.',
};
