import type { LESSON_EN } from '../en/lesson.ts';
import type { Translation } from '../language.ts';

export const LESSON_FR: Translation<typeof LESSON_EN> = {
  'how-to-play': 'Comment jouer',
  'take-lesson': 'Suivre la leçon de cinq minutes',
  'lesson-uses-board': 'Elle emprunte le plateau. Ta partie reste comme elle est.',
  'lesson-next': 'Suivant',
  'lesson-finish': 'Retour à la partie',
  'lesson-again': 'Refaire',
  'lesson-skip': 'Arrêter la leçon',
  'lesson-astray': 'Pas celui-là, mais ce n’est pas grave. Appuie sur « Refaire ».',
  'these-rules': 'Ces règles : {rules}',
  'lesson-of-lessons': 'Leçon {lesson} sur {lessons}',
  'lesson-sowing': 'Semer',
  'lesson-sowing-task': 'Tu es le Sud, avec les lumières orange. Joue le trou qui a 4 graines.',
  'lesson-sowing-praise':
    'Une graine est restée dans ton grenier. C’est un point, et personne ne peut te le prendre.',
  'lesson-sowing-pits-praise':
    'Les graines ont sauté ton grenier. Seule une capture y met des graines.',
  'lesson-lap': 'Tout le tour',
  'lesson-lap-task': 'Joue ton trou plein, et garde un œil sur lui.',
  'lesson-lap-praise': 'Les graines l’ont sauté, alors il reste vide.',
  'lesson-extra-move': 'Rejouer',
  'lesson-extra-move-task':
    'Un de tes trous a juste assez de graines pour atteindre ton grenier. Joue-le.',
  'lesson-extra-move-praise':
    'La dernière graine est tombée dans ton grenier, alors c’est encore à toi.',
  'lesson-relay': 'Semer encore',
  'lesson-relay-task': 'Joue le trou 1 et regarde où tombe sa dernière graine.',
  'lesson-relay-praise':
    'Elle est tombée parmi d’autres : toutes ont été ramassées et semées à leur tour.',
  'lesson-capture': 'Capturer',
  'lesson-capture-task':
    'Le Nord a 5 graines en face d’un de tes trous vides. Fais tomber ta dernière graine dans ce trou vide.',
  'lesson-capture-praise':
    'Six graines d’un coup. Attention, ton adversaire peut te faire la même chose.',
  'lesson-chain-task': 'Joue le trou 6. Sa dernière graine en fait 2 dans le trou 3 du Nord.',
  'lesson-chain-praise': 'Sept graines dans trois trous. Attention à tes trous qui en ont 1 ou 2.',
  'lesson-grand-slam': 'Le grand chelem',
  'lesson-grand-slam-task': 'Joue le trou 6, qui prendrait tout ce que le Nord possède.',
  'lesson-grand-slam-praise': 'Rien n’a été capturé, alors le Nord peut encore jouer.',
  'lesson-feeding': 'Nourrir',
  'lesson-feeding-task': 'Le Nord n’a plus de graines. Joue le trou qui atteint sa rangée.',
  'lesson-feeding-praise': 'Maintenant, le Nord a de quoi jouer.',
  'lesson-ending': 'La fin',
  'lesson-ending-task': 'Joue ta dernière graine.',
  'lesson-ending-praise':
    'Ta rangée est vide, alors la partie est finie. Ton grenier est le plus rempli : tu gagnes.',
  'lesson-last-pit-task': 'Joue ton dernier trou.',
  'lesson-no-move-praise': 'C’est au Nord, qui n’a plus de graines. Alors la partie est finie.',
  'lesson-unfed-praise':
    'Aucun coup du Nord ne peut te nourrir, alors la partie est finie. Tu gagnes.',
  'lesson-majority': 'Plus de la moitié',
  'lesson-majority-rule':
    'La partie se termine aussi dès qu’un grenier a plus de la moitié des graines.',
  'lesson-majority-task':
    'Il y a 20 graines, et tu en as 10. Amènes-en une de plus dans ton grenier.',
  'lesson-majority-capture-task': 'Il y a 20 graines, et tu en as 9. Captures-en deux de plus.',
  'lesson-majority-praise':
    'Avec 11 sur 20, personne ne peut te rattraper : tu gagnes tout de suite.',
  'lesson-lay-out': 'Mets d’abord les graines en place.',
  'lesson-watch': 'Regarde où vont les graines.',

  'lesson-pie': 'La règle du gâteau',
  'lesson-pie-open': 'Commence la partie pour le Sud, avec le trou qui a 4 graines.',
  'lesson-pie-swap':
    'Maintenant, tu es le Nord. Tu préfères avoir le point du Sud, alors change de camp. Sur le plateau, maintiens les trous 3 et 4.',
  'lesson-pie-swap-pits':
    'Maintenant, tu es le Nord. Tu préfères le camp du Sud, alors change de camp. Sur le plateau, maintiens les trous 3 et 4.',
  'lesson-pie-praise':
    'Si ton premier coup est trop bon, l’autre joueur peut prendre ton camp. Ainsi, le jeu reste équitable.',
};
