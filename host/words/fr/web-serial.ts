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
  'site-board-silent':
    'Le plateau ne répond pas. S’il lui faut le firmware, appuie sur « Plateau absent », puis sur « Configurer ou vérifier le plateau ».',
  'site-board-other-firmware':
    'Le plateau a un autre firmware. Pour le remplacer, appuie sur « Plateau absent », puis sur « Configurer ou vérifier le plateau ».',
  'site-board-is-newer':
    'Utilise un Sowlight plus récent, ou reviens au firmware de celui-ci avec « Configurer ou vérifier le plateau ».',
  'site-board-is-older': 'Mets-le à jour avec « Configurer ou vérifier le plateau ».',
  'site-setup-damaged':
    'La configuration de ce plateau est abîmée, donc celle par défaut est utilisée. Répare-la avec « Configurer ou vérifier le plateau ».',
  'site-setup-lacking':
    'Ce plateau n’a pas son câblage en mémoire : sur un chargeur ou un autre ordinateur, il lui manque ce que disent les réglages de ce navigateur ({keys}). Enregistre-les s’ils conviennent à ce plateau.',
  'site-setup-overridden':
    'Les réglages de ce navigateur passent avant ce que le plateau a en mémoire : {keys}. Si les trous ou les lumières sont faux, réapprends le câblage avec « Configurer ou vérifier le plateau ».',
  'site-board-game-kept':
    '{count, plural, one {# partie que le plateau a jouée seul est dans Parties.} other {# parties que le plateau a jouées seul sont dans Parties.}}',
  'site-board-game-elsewhere':
    'Une partie a continué avec un autre ordinateur. Les coups que le plateau a vus sont maintenant aussi dans Parties.',
  'site-board-game-cut':
    'Une partie est dans Parties jusqu’au coup {ply}. S’il y en a eu d’autres, le plateau les a perdus.',
  'site-board-game-gone':
    'Le plateau n’a plus la partie qui était ici, donc sa fin manque peut-être.',
  'site-board-game-differs': 'La partie a tourné autrement ici. Les deux sont dans Parties.',
  'site-board-game-displaces': 'La partie inachevée qui était ici est dans Parties.',
  'site-brightness-overridden':
    'La luminosité de ce navigateur, {brightness} %, passe avant les {own} % du plateau. Change-la dans Options.',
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
