import type { TEACHER_REFUSALS_EN } from '../en/teacher-refusals.ts';
import type { Translation } from '../language.ts';

export const TEACHER_REFUSALS_FR: Translation<typeof TEACHER_REFUSALS_EN> = {
  'class-already-running':
    'La classe est déjà ouverte dans une autre fenêtre. Utilise les liens de cette fenêtre, ou arrête-la d’abord avec Ctrl+C.',
  'class-change-unsaved':
    'Rien n’a changé, car cet ordinateur ne peut pas enregistrer pour l’instant. Son disque est peut-être plein.',
  'results-full':
    'La liste des résultats est pleine. Retirez-en quelques-uns, ou commencez une nouvelle classe. Les tables gardent le reste en attendant.',
  'too-many-classes': 'Il y a de la place pour {most} classes. Supprimez-en une d’abord.',
  'class-gone': 'Cette classe a été supprimée.',
  'class-name-taken': 'Une classe s’appelle déjà {name}. Reprenez-la, ou choisissez un autre nom.',
  'too-many-pupils': 'Une classe peut compter {most} élèves au plus.',
  'pupil-gone': '{name} n’est plus sur la liste.',
  'pupil-name-taken': 'Un autre élève s’appelle {name}. Ajoutez une initiale pour les distinguer.',
  'pupil-name-reserved': 'Sowlight utilise déjà le nom {name}. Ajoutez une initiale.',
  'result-gone': 'Ce résultat n’est plus sur la liste.',
  'result-same-names': 'Il faut deux noms différents.',
  'result-one-count': 'Indiquez les graines des deux joueurs, ou d’aucun.',
  'result-against-seeds':
    'Les graines indiquent une autre issue. Changez-les, ou laissez-les vides.',
  'too-few-pupils': 'Il faut au moins deux élèves de la liste qui ne soient pas absents.',
  'no-pairs-left': 'Il ne reste aucune paire parmi les élèves présents.',
  'round-has-results': 'Cette ronde a déjà des résultats. Retirez-les d’abord.',
  'tournament-moved-on': 'Le tournoi a changé entre-temps. Regardez de nouveau.',
  'pairing-decided': 'Un résultat vient d’arriver pour cette partie. Vous pouvez le corriger.',
};
