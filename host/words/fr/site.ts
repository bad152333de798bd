import type { SITE_EN } from '../en/site.ts';
import type { Translation } from '../language.ts';

export const SITE_FR: Translation<typeof SITE_EN> = {
  'site-starting': 'Mise en place des graines…',
  'host-cannot-start':
    'Sowlight n’a pas pu démarrer dans ce navigateur. Il lui faut un Chrome, Edge, Firefox ou Safari récent.',
  'try-starting-again': 'Réessayer',
  'tab-superseded': 'Sowlight a été ouvert dans un autre onglet, donc celui-ci s’est arrêté.',
  'play-in-this-tab': 'Jouer ici',
  'needs-node-host':
    'Un navigateur ne peut pas faire cela. Il faut Sowlight installé sur un ordinateur.',
  'storage-full': 'son stockage est plein',
  'storage-warning':
    'Rien n’est enregistré : {storage, select, full {le stockage du navigateur est plein} newer {un Sowlight plus récent a utilisé ce navigateur} refused {ce navigateur n’autorise aucun stockage} other {le stockage du navigateur est en panne}}. Tu peux continuer à jouer. Exporte tes parties avant de fermer cet onglet.',

  'update-ready': 'Une nouvelle version est prête. Ta partie est gardée.',
  'update-ready-unsaved': 'Une nouvelle version est prête. Exporte d’abord tes parties.',
  'update-now': 'Mettre à jour',
  'update-later': 'Plus tard',
  'home-screen-warning': 'Safari efface tes parties après 7 jours d’absence.',
  'home-screen-add': '{device, select, mac {Ajouter au Dock} other {Sur l’écran d’accueil}}',
  'home-screen-why':
    'Safari efface tes parties si tu ne viens pas ici pendant sept jours. {device, select, mac {Dans le Dock} other {Sur l’écran d’accueil}}, Sowlight les garde. Il y démarre vide, alors emporte tes parties.',
  'home-screen-export': 'Si tu as des parties à garder, appuie sur « Tout exporter » ci-dessous.',
  'home-screen-how':
    '{device, select, mac {Dans Safari 17 ou plus récent, choisis « Ajouter au Dock » dans le menu Fichier.} other {Dans Safari, appuie sur Partager, puis sur « Sur l’écran d’accueil ».}}',
  'home-screen-import':
    'Ouvre Sowlight par sa nouvelle icône, et appuie sur « Importer » dans Parties. Ensuite, ne joue plus que là.',
};
