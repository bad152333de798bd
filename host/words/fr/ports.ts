import type { PORTS_EN } from '../en/ports.ts';
import type { Translation } from '../language.ts';

export const PORTS_FR: Translation<typeof PORTS_EN> = {
  'port-adapter': 'adaptateur {chip}',
  'port-unknown-device': 'appareil inconnu',
  'port-usb-device': '{maker}, USB {vendorId}:{productId}',
  'port-with-device': '{path} ({device})',
  'port-busy':
    'Impossible d’ouvrir {path} : un autre programme l’utilise. Ferme le moniteur série de l’IDE Arduino ou l’autre sowlight.',
  'port-needs-dialout':
    'Impossible d’ouvrir {path} : permission refusée. Ajoute-toi au groupe dialout, puis reconnecte-toi.',
  'port-denied':
    'Impossible d’ouvrir {path} : permission refusée. Donne l’accès à ton utilisateur.',
  'port-missing': {
    cause: 'Impossible d’ouvrir {path} : ce port n’existe pas.',
    terminal: 'Branche le plateau, ou vérifie --port.',
  },
  'port-brltty':
    'S’il apparaît puis disparaît, brltty prend son CH340 : désinstalle le paquet brltty.',
  'port-not-serial': {
    cause: 'Impossible d’ouvrir {path} : ce n’est pas un port série.',
    terminal: 'Vérifie --port.',
  },
  'port-ch340-driver':
    'Windows ne peut pas configurer {path} (SetCommState, erreur 31). Un clone de CH340 fait cela avec la version 3.8 du pilote de WCH : installe la 3.5, puis rebranche le plateau.',
  'port-will-not-open': {
    cause: 'Impossible d’ouvrir {path} : {cause}.',
    terminal: 'Vérifie --port, ou rebranche le plateau.',
  },
  'port-refuses-rate':
    'Impossible de régler {path} sur {baudRate} bauds ({cause}). Rebranche le plateau, ou choisis un autre débit.',
  'port-list-failed': {
    cause: 'Impossible de lister les ports série ({cause}).',
    terminal: 'Indique celui du plateau avec --port CHEMIN.',
  },
  'port-none-found': {
    cause: 'Aucun plateau trouvé.',
    terminal: 'Branche-le avec un câble USB de données, ou utilise --port CHEMIN.',
  },
  'port-board-gone': 'Le plateau n’est plus sur {path}. Rebranche-le.',
  'port-vanished': '{path} a disparu avant de répondre. Rebranche le plateau.',
  'port-left-alone': {
    cause: '{path} n’a pas répondu comme un plateau Sowlight, il est donc laissé tranquille.',
    terminal: 'Si c’est le tien, utilise --port {path}, ou installe le firmware avec : {command}',
  },
  'port-tried-later': {
    cause:
      '{path} n’a pas répondu comme un plateau Sowlight, il sera donc réessayé dans un moment.',
    terminal: 'S’il lui faut le firmware, installe-le avec : {command}',
  },
  'port-undecided': {
    cause: 'Impossible de savoir quel port est celui du plateau : {ports}.',
    terminal: 'Utilise --port CHEMIN.',
  },
  'firmata-silent':
    'Rien ne répond sur {path}. Vérifie que c’est le port du plateau, puis téléverse StandardFirmata avec l’IDE Arduino (Fichier > Exemples > Firmata).',
  'firmata-pins-not-set':
    'Le Firmata sur {path} ne configure pas ses broches. Essaie un autre câble USB, ou téléverse StandardFirmata avec l’IDE Arduino (Fichier > Exemples > Firmata).',
  'firmata-other-chip': {
    cause:
      'La carte sur {path} est {found, select, uno {une Uno, pas une Mega} other {une Mega, pas une Uno}}.',
    terminal: 'Utilise --firmata {found}.',
  },
  'firmata-unknown-chip':
    'La carte sur {path} a {pinCount, plural, one {# broche} other {# broches}}, ce n’est donc pas une {expected, select, uno {Uno} other {Mega}}. Utilise une Uno, une Nano ou une Mega.',
  'firmata-is-sowlight': {
    cause: 'Le plateau sur {path} a le firmware de Sowlight.',
    terminal: 'Retire --firmata, et le réglage « firmata » si tu l’as.',
  },
};
