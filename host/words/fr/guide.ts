import type { GUIDE } from '../en/guide.ts';
import type { Translation } from '../language.ts';

export const GUIDE_FR: Translation<typeof GUIDE> = {
  'answer-yes': 'Oui',
  'answer-no': 'Non',
  'answer-red': 'Rouge',
  'answer-green': 'Vert',
  'answer-blue': 'Bleu',
  'answer-seeds': 'Graines',
  'answer-lights': 'Lumières',
  'answer-buttons': 'Boutons',
  'answer-sensors': 'Capteurs',
  'guide-connecting': 'Dialogue avec le plateau…',
  'guide-starting-firmware': 'Démarrage du firmware…',
  'guide-trying-link': 'Essai de la liaison USB…',
  'guide-found-blank': 'Cet Arduino n’a pas encore de firmware.',
  'guide-found-unfinished': 'Cet Arduino a une copie incomplète du firmware de Sowlight.',
  'guide-found-foreign':
    'Cet Arduino a un firmware qui n’est pas celui de Sowlight. Un Arduino neuf a souvent un programme qui clignote.',
  'guide-found-mute':
    'Cet Arduino a le firmware de Sowlight, mais il ne répond pas. Réinstalle-le.',
  'guide-found-old':
    'Ce plateau a le firmware {version} de Sowlight. Il peut passer à la version {latest}.',
  'guide-found-current': 'Ce plateau a le firmware {version} de Sowlight.',
  'guide-has-setup': 'Il connaît son câblage.',
  'guide-no-setup': 'Il n’a pas encore appris son câblage.',
  'guide-setup-damaged': 'Le câblage qu’il a en mémoire est abîmé : il faut le réapprendre.',
  'guide-replace-question':
    'Remplacer le firmware de cet Arduino par celui de Sowlight ? Aucune copie n’est gardée.',
  'guide-setup-stored':
    'Le câblage est enregistré sur le plateau, pour jouer avec {pieces, select, lights {les lumières seules} seeds {de vraies graines et des boutons} other {de vraies graines et des capteurs}}.',
  'guide-faults':
    '{count, plural, =0 {Ce plateau n’a aucun problème.} one {# problème trouvé.} other {# problèmes trouvés.}}',
  'guide-stopped': 'Arrêté.',
  'guide-half-written':
    'Le plateau n’a rien, mais il risque de ne rien faire tant que le firmware n’est pas réinstallé.',
  'guide-title': 'Configurer un plateau',
  'guide-welcome':
    'Branche un Arduino Uno ou Nano et choisis-le dans la liste du navigateur. Cette page installe ensuite le firmware, apprend le câblage du plateau et cherche les pannes.',
  'guide-steps': 'Étapes',
  'guide-what-now': 'Que faire maintenant',
  'guide-step-connect': 'Liaison',
  'guide-step-flash': 'Firmware',
  'guide-step-setup': 'Câblage',
  'guide-step-doctor': 'Pannes',
  'guide-outcome-done': '(fait)',
  'guide-outcome-skipped': '(passé)',
  'guide-outcome-stopped': '(arrêté)',
  'guide-outcome-failed': '(échec)',
  'guide-outcome-faulty': '(problèmes trouvés)',
  'guide-do-connect': 'Examiner le plateau',
  'guide-do-flash': 'Installer le firmware',
  'guide-do-setup': 'Apprendre le câblage',
  'guide-do-doctor': 'Chercher les pannes',
  'guide-about-connect': 'Cette étape regarde ce qu’il y a sur le plateau, et ne change rien.',
  'guide-about-flash':
    'Cela prend quelques secondes. Le câblage et les parties en mémoire sur le plateau sont gardés.',
  'guide-about-setup':
    'Les trous et les lumières peuvent être soudés dans n’importe quel ordre. Tu appuies sur les trous indiqués, puis sur ceux qui s’allument. Rien n’est enregistré avant la fin.',
  'guide-about-doctor':
    'Tu appuies sur chaque trou et tu montres chaque lumière ; ce qui est cassé est nommé, avec sa broche. Chaque question attend dix secondes.',
  'guide-update': 'Mettre le firmware à jour',
  'guide-try-again': 'Réessayer',
  'guide-check-again': 'Revérifier',
  'guide-skip': 'Passer',
  'guide-stop': 'Arrêter',
  'guide-replace': 'Le remplacer',
  'guide-keep': 'Le garder',
  'guide-keep-open': 'Laisse cette page ouverte et le plateau branché.',
  'guide-press-here': 'Appuie',
  'guide-point-pit': 'Un trou est allumé : appuie dessus.',
  'guide-point-store': 'Un grenier est allumé : maintiens le trou 6.',
  'guide-in-order': 'Ce qui va bien',
  'guide-check-port': 'Port :',
  'guide-check-firmware': 'Firmware :',
  'guide-check-eeprom': 'Mémoire :',
  'guide-check-link': 'Liaison USB :',
  'guide-check-inputs': 'Trous :',
  'guide-check-lights': 'Lumières :',
  'guide-ready': 'Prêt à jouer',
  'guide-play': 'Si le plateau jouait tout seul, sa partie continue ici.',
  'guide-plays-alone':
    'Avec des boutons, il joue aussi sans ordinateur : branche son câble sur un chargeur de téléphone, et appuie sur un trou.',
  'guide-not-ready': 'Pas encore prêt',
  'guide-needs-firmware':
    'Pour jouer, il faut un plateau où le firmware de Sowlight répond. Reviens à « Liaison » ou à « Firmware ».',
  'guide-letting-go': 'On termine avec le plateau…',
  'rehearsal-title': 'S’entraîner sur un plateau d’essai',
  'rehearsal-welcome':
    'Essaie chaque étape sur un plateau simulé, vierge et mal câblé. Il ne faut aucun matériel, et tes parties et tes réglages ne changent pas.',
  rehearse: 'S’entraîner',
  'rehearse-again': 'S’entraîner encore',
  'rehearsal-how': 'Touche ou maintiens les trous du dessin, ou utilise Tab et la barre d’espace.',
  'rehearsal-game':
    'Chaque appui passe par le câblage appris par le plateau d’essai. Cette partie n’est pas gardée.',
  'rehearsal-unplug': 'Débrancher',
  'rehearsal-plug': 'Brancher',
  'rehearsal-break': 'Casser deux pièces',
  'rehearsal-mend': 'Les réparer',
  'rehearsal-end': 'Quitter',
};
