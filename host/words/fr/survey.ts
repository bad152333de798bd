import type { SURVEY_EN } from '../en/survey.ts';
import type { Translation } from '../language.ts';

export const SURVEY_FR: Translation<typeof SURVEY_EN> = {
  'answer-yes': 'Oui',
  'answer-no': 'Non',
  'answer-red': 'Rouge',
  'answer-green': 'Vert',
  'answer-blue': 'Bleu',
  'answer-seeds': 'Graines',
  'answer-lights': 'Lumières',
  'answer-buttons': 'Boutons',
  'answer-sensors': 'Capteurs',

  'workshop-point':
    'Appuie sur le trou allumé. Pour un grenier, maintiens une seconde le trou d’à côté.',
  'workshop-no-answer': 'Le plateau ne répond pas. Vérifie son câble USB.',
  'workshop-board-gone':
    'Le plateau a disparu. Vérifie son câble USB, et que ses lumières ne consomment pas plus qu’il ne peut fournir.',
  'workshop-stopped': 'Arrêté. Rien n’a été modifié.',
  'workshop-which-color':
    'De quelle couleur sont les lumières ? Appuie sur le trou 1 du Sud pour rouge, 2 pour vert, 3 pour bleu.',
  'workshop-press': 'Appuie sur le {pit}.',

  'setup-pit-again': 'Celui-là, c’était le {pit}.',
  'setup-next-light': {
    terminal: 'Lumière {number} sur {count} : pareil.',
    page: 'Lumière {number} sur {count}.',
  },
  'setup-light-again': 'Le {hollow} était aussi la lumière {number}. On y retourne.',
  'setup-polarity': 'Étape 1 sur 5, la polarité. Ne touche pas au plateau.',
  'setup-pits':
    'Étape 2 sur 5, les trous. Chaque joueur a son grenier à sa droite, et le trou 6 est juste à côté.',
  'setup-pixels': 'Étape 3 sur 5, le nombre de pixels par case.',
  'setup-lights': 'Étape 4 sur 5, l’ordre des lumières.',
  'setup-colors': 'Étape 5 sur 5, les couleurs.',
  'setup-colors-again': 'C’étaient deux couleurs différentes. Encore une fois.',
  'setup-first-pixel':
    'Si aucune case ne s’allume, attends dix secondes : le ruban commence peut-être par des pixels inutilisés.',
  'setup-any-lit':
    'Une case est-elle allumée maintenant ? Pour oui, appuie sur le trou 1 du Sud ; pour non, sur le 2.',
  'setup-none-lit':
    'Aucune case ne s’allume, donc rien n’a été enregistré. Vérifie le fil de données entre la broche {pin} et le ruban, ainsi que son 5 V et sa masse. Au plus {most} pixels peuvent être inutilisés au début.',
  'setup-skipped-or-dead':
    'Ou bien un pixel du début est mort, et a été pris pour un pixel inutilisé.',
  'setup-real-seeds':
    'Encore une chose : joue-t-on avec de vraies graines sur ce plateau ? Pour oui, appuie sur le trou 1 du Sud ; pour les lumières seules, sur le 2.',
  'setup-buttons':
    'A-t-il des boutons, ou des capteurs sur les bords ? Pour des boutons, appuie sur le trou 1 du Sud ; pour des capteurs, sur le 2.',
  'setup-pieces-kept': 'Pas de réponse, donc la façon de jouer reste « {pieces} ».',
  'setup-no-press': {
    cause: 'Aucun appui pendant une minute, donc rien n’a été enregistré.',
    terminal:
      'Pour essayer les trous et les lumières un par un, lance « sowlight doctor --hands ».',
    page: '« Chercher les pannes » essaie les trous et les lumières un par un.',
  },
  'setup-silent-pit': {
    cause: 'Aucun appui du {pit} pendant une minute, donc rien n’a été enregistré.',
    terminal: 'Si tu as appuyé, « sowlight doctor --hands » indique la broche à ressouder.',
    page: 'Si tu as appuyé, « Chercher les pannes » indique la broche à ressouder.',
  },
  'setup-same-pin':
    'Le {pit} répond toujours sur la broche {pin}, comme le {other}, donc rien n’a été enregistré. Si tu as appuyé sur chacun au bon moment, leurs fils se touchent : sépare-les.',
  'setup-dark-pixel':
    'Aucun appui pendant une minute, donc rien n’a été enregistré. Si rien n’est allumé, le pixel {number} du ruban est mort ou coupé : vérifie le fil de données qui vient de la broche {pin}, ainsi que son 5 V et sa masse.',
  'setup-dark-light':
    'Aucun appui pendant une minute, donc rien n’a été enregistré. Si rien n’est allumé, la lumière {number} du ruban est morte : vérifie le fil de données qui y arrive, ou remplace-la.',

  'doctor-port-open': {
    terminal: '{path} est ouvert.',
    page: 'Le port est ouvert.',
  },
  'doctor-firmware': 'Sowlight {version}.',
  'doctor-link':
    'Il a fallu répéter {errors, plural, one {# échange} other {# échanges}} sur {count} ; un aller-retour prend {ms, number, ::.0} ms.',
  'doctor-setup':
    'En mémoire : pièces {pieces} ; polarité {polarity} ; pixels {pixels} ; pixels sautés {skipped} ; ordre des couleurs {colors} ; limite de courant {cap} mA ; luminosité {brightness} % ; ordre des entrées {inputs} ; ordre des lumières {lights}.',
  'doctor-no-setup':
    'Aucune configuration n’est en mémoire : tout seul, le plateau utilise celle par défaut.',
  'doctor-house-rules':
    '{count, plural, =0 {Aucune règle maison n’est en mémoire.} one {# jeu de règles maison est en mémoire.} other {# jeux de règles maison sont en mémoire.}}',
  'doctor-game': 'Il garde une partie {moves, plural, =0 {à son début} other {après le coup #}}.',
  'doctor-no-game': 'Il ne garde aucune partie à continuer.',
  'doctor-rules-damaged': {
    cause: 'Les règles maison en mémoire sont abîmées, donc son menu n’a que celles d’origine.',
    terminal: 'Le prochain « sowlight play » les réécrira.',
    page: 'Elles seront réécrites quand tu joueras.',
  },
  'doctor-log-damaged':
    'Le journal de ses parties est abîmé. Joue avec un ordinateur pour enregistrer ce qui reste lisible. Les nouvelles parties sont gardées comme d’habitude.',
  'doctor-poor-link': 'Essaie un câble USB plus court, ou une prise sans hub.',
  'doctor-input': '{pit} (broche {pin})',
  'doctor-input-among': 'contact de la broche {pin} (parmi : {pits})',
  'doctor-go-by-pin':
    'Si le plateau n’a jamais été configuré, c’est peut-être un autre trou : fie-toi à la broche.',
  'doctor-polarity':
    'La plupart des entrées sont actives sans main à proximité, donc la polarité n’est pas « {polarity} ».',
  'doctor-run-setup': {
    terminal: 'Lance « sowlight setup ».',
    page: '« Apprendre le câblage » corrige cela.',
  },
  'doctor-setup-later': {
    terminal:
      'Pas besoin de souder : « sowlight setup » l’apprend, mais seulement une fois réparé ce qui est cassé.',
    page: 'Pas besoin de souder : « Apprendre le câblage » corrige cela, mais seulement une fois réparé ce qui est cassé.',
  },
  'doctor-chatters':
    'Le {input} est instable : {edges, plural, one {# changement} other {# changements}} sans main à proximité. Cherche un fil mal fixé, ou baisse la sensibilité du capteur.',
  'doctor-stuck':
    'Le {input} est bloqué. Cherche un bouton coincé, un court-circuit ou un objet devant le capteur.',
  'doctor-dead-input':
    'Le {input} ne marche pas : aucun appui n’est arrivé. Vérifie son fil et sa masse, et ressoude cette broche.',
  'doctor-other-input': 'Le {pit} répond comme le {input}.',
  'doctor-input-order':
    'Les trous sont câblés dans un autre ordre que celui en mémoire ou dans les réglages.',
  'doctor-same-pin':
    'Le {pit} répond sur la broche {pin}, comme le {other}. Cherche des fils qui se touchent, ou un pont de soudure.',
  'doctor-bounces':
    'Le {input} rebondit : {edges, plural, one {# changement} other {# changements}} en un seul appui. Remplace le bouton.',
  'doctor-point-otherwise':
    'Si ce trou ne marche pas, appuie sur un autre. Si rien n’est allumé, attends.',
  'doctor-next-light': 'Lumière {number} sur {count}.',
  'doctor-misplaced-light': 'La lumière du {hollow} est au {found}.',
  'doctor-light-order':
    'Les lumières sont posées dans un autre ordre que celui en mémoire ou dans les réglages.',
  'doctor-dead-strip-at':
    'Le ruban est mort à partir de sa lumière {number}. Vérifie le fil de données qui y arrive, ainsi que son 5 V et sa masse.',
  'doctor-dead-light-at': 'La lumière {number} du ruban est morte. Remplace ce pixel.',
  'doctor-dead-strip':
    'Le ruban est mort à partir du {hollow}. Vérifie le fil de données qui y arrive, ainsi que son 5 V et sa masse.',
  'doctor-dead-light': 'La lumière du {hollow} est morte. Remplace ce pixel.',
  'doctor-colors': 'Les couleurs sont mélangées.',
  'doctor-inputs-work': 'Les 12 fonctionnent.',
  'doctor-inputs-rest': 'Aucun n’est bloqué ni instable.',
  'doctor-lights-work': 'Les 14 fonctionnent.',
  'doctor-lights-unchecked': 'On ne peut pas les vérifier tant qu’aucun trou ne répond.',
  'doctor-hands-off': 'Ne touche pas au plateau.',
};
