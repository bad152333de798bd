import type { SAVED_GAMES } from '../en/saved-games.ts';
import type { Translation } from '../language.ts';

export const SAVED_GAMES_FR: Translation<typeof SAVED_GAMES> = {
  'record-line-cut': 'La dernière ligne, {text}, est coupée et laissée de côté.',
  'record-ends-in-nuls':
    'Le fichier se termine par {count, plural, one {# caractère} other {# caractères}} NUL, comme après une coupure de courant.',
  'record-read-up-to':
    '{ply, plural, =0 {Il ne reste aucun coup de la partie.} other {La partie est lue jusqu’au coup #, et les suivants sont perdus.}}',
  'record-has-result': 'La partie est là jusqu’à son résultat.',
  'imported-known': 'Cette partie était déjà là, et le fichier n’apporte aucun coup nouveau.',
  'imported-longer': 'Cette partie était déjà là. Les coups suivants du fichier y ont été ajoutés.',
  'imported-fork':
    'Une autre version de cette partie est là, avec des coups différents. Les deux sont gardées.',
  'imported-in-play':
    'Cette partie est en cours ici, donc le fichier n’a pas pu être ajouté en entier. Importe-le à nouveau quand une autre partie aura commencé.',
  'imported-unfinished':
    'La partie importée est inachevée : elle s’arrête après le coup {ply}. Si elle a continué, le fichier a été coupé.',
  'games-saved-by-host':
    'Les parties de cette table sont enregistrées par son hôte, pas ici. Cette liste n’a que les parties hébergées ou importées ici.',
  'games-out-of-reach': 'L’hôte est injoignable, et les parties enregistrées aussi. Nouvel essai…',
  'looking-for-games': 'Recherche des parties…',
  'search-games': 'Chercher par nom',
  'no-games-match': 'Aucune partie enregistrée n’a de joueur appelé « {search} ».',
  'no-older-games': 'Il n’y a pas de parties plus anciennes.',
  'newer-games': 'Plus récentes',
  'games-page': 'Page {page, number}',
  'games-pages': 'Pages de parties',
  'game-damaged': 'Une partie abîmée',
  'game-unopened': 'Une partie impossible à ouvrir',
  'game-current': 'Partie en cours',
  'delete-game': 'Supprimer',
  'delete-game-title': 'Supprimer cette partie ?',
  'delete-game-warning': 'On ne pourra pas revenir en arrière.',
  'delete-game-yes': 'Supprimer pour de bon',
  'delete-game-no': 'La garder',
  'current-game-stays':
    'C’est la partie en cours d’une table de cet hôte. Tu pourras la supprimer quand une nouvelle y aura commencé.',
  'cannot-delete-game': {
    cause: 'Impossible de supprimer la partie.',
    terminal: 'Vérifie qu’on peut modifier {path}.',
  },
  'all-games': 'Toutes les parties',
  'previous-move': 'Coup précédent',
  'next-move': 'Coup suivant',
  'play-on-before': 'La reprise commence avant ce coup.',
  'play-on-at-host': 'Seul l’hôte de cette table peut reprendre une partie enregistrée.',
  'better-here':
    '{best, select, swap {Ici, il vaut mieux changer de camp.} other {Ici, le trou {best} est meilleur.}}',
  'played-on': 'Reprise d’une partie enregistrée, après le coup {ply}.',
  'brought-back':
    'La partie précédente est de retour, {ply, plural, =0 {à son début} other {après le coup #}}.',
  'taken-over':
    'Voici la partie telle que le plateau l’a laissée, {ply, plural, =0 {à son début} other {après le coup #}}.',
};
