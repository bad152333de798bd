import type { GAMES_EN } from '../en/games.ts';
import type { Translation } from '../language.ts';

export const GAMES_FR: Translation<typeof GAMES_EN> = {
  'saved-games': 'Parties enregistrées',
  'import-game': 'Importer une partie',
  'no-saved-games-yet':
    'Chaque partie est enregistrée pendant que tu joues. Il n’y en a pas encore.',
  'older-games': 'Plus anciennes',
  'two-players': '{south} contre {north}',
  'unfinished-after': 'Inachevée, après le coup {ply}.',
  'mark-played': 'joué',
  'play-on': 'Reprendre ici',
  'export-game': 'Exporter',
  reviewing: 'Analyse de la partie',
  'field-move': 'Coup',
  'review-start': 'Le début.',
  'move-of-moves': '{ply} sur {plies}',
  'verdict-best': 'Il n’y avait pas mieux.',
  'verdict-seems-best': 'Cela semble être le meilleur coup.',
  'verdict-cost':
    'Ce coup a coûté {cost, plural, one {# graine} other {# graines}} : {best, select, swap {il valait mieux changer de camp} other {le trou {best} était meilleur}}.',
  'verdict-cost-about':
    'Ce coup a coûté environ {cost, plural, one {# graine} other {# graines}} : {best, select, swap {il valait mieux changer de camp} other {le trou {best} était meilleur}}.',
  'verdict-turned': 'La partie a basculé ici.',
  'chart-mistake': 'Le coup {ply} a coûté {cost, plural, one {# graine} other {# graines}}',
  'chart-draw': 'Avec les meilleurs coups à partir d’ici, il y a égalité.',
  'chart-draw-about': 'Avec les meilleurs coups à partir d’ici, la partie semble équilibrée.',
  'chart-drawn': 'La partie a fini à égalité.',
  'chart-won': '{name} a gagné avec {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-win':
    'Avec les meilleurs coups à partir d’ici, {name} gagne avec {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-win-about':
    'Avec les meilleurs coups à partir d’ici, {name} gagne avec environ {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-dots': 'Les points marquent les erreurs.',
  'chart-dots-and-turn': 'Les points marquent les erreurs ; la partie a basculé au coup {ply}.',
  'chart-estimates': 'Certaines valeurs sont des estimations.',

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

  'export-everything': 'Tout exporter',
  'import-archive': 'Importer un zip',
  'archive-too-big':
    'Il dépasse {megabytes} Mo. Ne compresse que les dossiers « games » et « rule-sets ».',
  'archive-unpacks-too-big':
    'Décompressé, il dépasse {megabytes} Mo. Divise-le en zips plus petits.',
  'archive-too-many': 'Il a plus de {most, number} fichiers. Divise-le en zips plus petits.',
  'archive-damaged': 'Ce n’est pas un zip, ou il est abîmé, coupé ou protégé par un mot de passe.',
  'archive-stray': 'Ce n’est pas un fichier texte de « games » ou de « rule-sets ».',
  'archive-settings-stay': 'Les réglages d’ici restent comme ils sont.',
  'archive-renamed': 'Son nom était pris, il est donc gardé sous le nom « {name} ».',
  'archive-added':
    'Ajout de {games, plural, one {# partie} other {# parties}} et de {sets, plural, one {# jeu} other {# jeux}} de règles.',
  'archive-longer':
    'Des coups ont été ajoutés à {longer, plural, one {# partie} other {# parties}}.',
  'archive-known': '{known, plural, one {# était} other {# étaient}} déjà là.',
  'archive-remarks': 'Ignorés ou modifiés',
  'archive-more-remarks': 'Il y en a {count, plural, one {# autre} other {# autres}}.',
};
