import type { GAMES_EN } from '../en/games.ts';
import type { Translation } from '../language.ts';

export const GAMES_FR: Translation<typeof GAMES_EN> = {
  'saved-games': 'Parties enregistrées',
  'import-files': 'Importer',
  'no-saved-games-yet': 'Il n’y a pas encore de partie. Joues-en une, et elle sera gardée ici.',
  'older-games': 'Plus anciennes',
  'two-players': '{south} contre {north}',
  'game-unfinished': 'Cette partie n’est pas finie.',
  'game-won': '{name} a gagné.',
  'game-resigned': '{loser} a abandonné, {name} a gagné.',
  'game-drawn': 'La partie a fini à égalité.',
  'game-agreed': 'Les deux ont accepté l’égalité.',
  'review-game': 'Revoir',
  'finish-game': 'Continuer',
  'mark-played': 'joué',
  'mark-better': 'mieux',
  'play-on': 'Reprendre ici',
  'export-game': 'Exporter',
  reviewing: 'Recherche des meilleurs coups',
  'field-move': 'Coup',
  'review-end': 'La fin',
  'review-swap': '{name} change de camp avec son adversaire.',
  'review-score':
    '{south} a {own, plural, one {# graine} other {# graines}}, et {north} a {other, plural, one {# graine} other {# graines}}.',
  'move-of-moves': '{ply} sur {plies}',
  'verdict-best': 'C’est le meilleur coup !',
  'verdict-seems-best': 'On dirait le meilleur coup !',
  'verdict-good':
    'C’est un bon coup. {best, select, swap {Changer de camp était un peu mieux} other {Le trou {best} était un peu meilleur}}.',
  'verdict-cost':
    '{best, select, swap {Changer de camp} other {Le trou {best}}} valait {cost, plural, one {# graine} other {# graines}} de plus.',
  'verdict-cost-about':
    '{best, select, swap {Changer de camp} other {Le trou {best}}} valait environ {cost, plural, one {# graine} other {# graines}} de plus.',
  'verdict-turned': 'Ce coup a décidé de la partie.',
  'chart-mistake': 'Le coup {ply} a coûté {cost, plural, one {# graine} other {# graines}}',
  'chart-draw': 'Si personne ne se trompe maintenant, il y a égalité.',
  'chart-draw-about': 'Si personne ne se trompe maintenant, ce sera très serré.',
  'chart-ahead': '{name} mène',
  'chart-win':
    'Si personne ne se trompe maintenant, {name} gagne avec {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-win-about':
    'Si personne ne se trompe maintenant, {name} gagne avec environ {margin, plural, one {# graine} other {# graines}} d’avance.',
  'chart-dots': 'Les points rouges sont les plus grosses erreurs.',
  'chart-no-dots': 'Personne n’a fait de grosse erreur.',

  'record-line-cut': 'La dernière ligne, {text}, est coupée et laissée de côté.',
  'record-ends-in-nuls':
    'Le fichier se termine par {count, plural, one {# caractère} other {# caractères}} NUL, comme après une coupure de courant.',
  'record-read-up-to':
    '{ply, plural, =0 {Il ne reste aucun coup de la partie.} other {La partie est lue jusqu’au coup #, et les suivants sont perdus.}}',
  'record-has-result': 'La partie est là jusqu’à son résultat.',
  importing: 'Ajout de tes fichiers : {done, number} sur {all, number}',
  'imported-new': 'La partie a été ajoutée.',
  'imported-known': 'Tu as déjà cette partie.',
  'imported-longer': 'Tu avais déjà cette partie. Les coups qui manquaient ont été ajoutés.',
  'imported-fork': 'Tu as déjà cette partie avec d’autres coups. Les deux sont gardées.',
  'imported-in-play':
    'Cette partie est en cours, donc elle n’a pas pu être ajoutée en entier. Commence une autre partie, puis importe-la à nouveau.',
  'imported-unfinished':
    'Elle s’arrête après le coup {ply}, avant la fin. Si elle a continué, le fichier a été coupé.',
  'imported-rules': 'Les règles « {name} » ont été ajoutées. Choisis-les dans « Nouvelle partie ».',
  'imported-rules-known': 'Tu as déjà ces règles. Elles s’appellent « {name} ».',
  'imported-rules-renamed':
    'D’autres règles portent déjà ce nom, donc celles-ci s’appellent « {name} ».',
  'imported-ladder': 'Les adversaires battus là-bas comptent maintenant comme battus ici aussi.',
  'import-unknown': 'Ce n’est ni une partie ni des règles, donc rien n’a été ajouté.',
  'import-settings':
    'Ce sont les réglages d’un autre plateau ou d’un autre ordinateur. Les tiens restent comme ils sont.',
  'import-results':
    'C’est une liste pour un tableur. Elle n’a pas de coups, donc il n’y a pas de partie à ajouter.',
  'import-not-loaded': 'L’import n’a pas pu commencer. Recharge cette page, puis réessaie.',

  'games-saved-by-host':
    'La personne qui t’invite garde les parties de cette table. Cette liste n’a que les tiennes.',
  'games-out-of-reach':
    'L’ordinateur qui mène la partie est injoignable, et les parties enregistrées aussi. Nouvel essai…',
  'looking-for-games': 'Recherche des parties…',
  'search-games': 'Chercher une partie',
  'no-games-match': 'Aucune partie ne contient « {search} ». Essaie le nom d’un joueur.',
  'no-older-games': 'Il n’y a pas de parties plus anciennes.',
  'newer-games': 'Plus récentes',
  'games-page': 'Page {page, number}',
  'games-pages': 'Pages de parties',
  'game-damaged': 'Une partie abîmée',
  'game-unopened': 'Une partie impossible à ouvrir',
  'game-current': 'Partie actuelle',
  'delete-game': 'Supprimer',
  'delete-game-title': 'Supprimer cette partie ?',
  'delete-game-warning': 'Tu ne pourras pas la récupérer.',
  'delete-game-yes': 'Supprimer pour de bon',
  'delete-game-no': 'La garder',
  'current-game-stays':
    'Cette partie est encore sur un plateau. Commences-y une autre partie, et tu pourras la supprimer.',
  'cannot-delete-game': {
    cause: 'Impossible de supprimer la partie.',
    terminal: 'Vérifie qu’on peut modifier {path}.',
  },

  'all-games': 'Toutes les parties',
  'previous-move': 'Coup précédent',
  'next-move': 'Coup suivant',
  'next-mistake': 'Erreur suivante',
  'play-on-at-host': 'Seule la personne qui t’invite peut reprendre une partie enregistrée.',
  'better-here':
    '{best, select, swap {Ici, il vaut mieux changer de camp.} other {Ici, le trou {best} est meilleur.}}',
  'played-on': 'Reprise d’une partie enregistrée, après le coup {ply}.',
  'brought-back':
    'Ta partie est de retour, {ply, plural, =0 {à son début} other {après le coup #}}.',
  'taken-over':
    'Voici la partie telle que le plateau l’a laissée, {ply, plural, =0 {à son début} other {après le coup #}}.',

  'export-everything': 'Tout exporter',
  exporting: 'Création du zip…',
  'archive-too-big':
    'Il dépasse {megabytes} Mo. Ne compresse que les dossiers « games » et « rule-sets ».',
  'archive-unpacks-too-big':
    'Décompressé, il dépasse {megabytes} Mo. Divise-le en zips plus petits.',
  'archive-too-many': 'Il a plus de {most, number} fichiers. Divise-le en zips plus petits.',
  'archive-damaged': 'Ce zip est abîmé, coupé ou protégé par un mot de passe.',
  'archive-no-games': 'Il ne contient pas de nouvelle partie.',
  'archive-games':
    '{games, plural, one {# partie a été ajoutée} other {# parties ont été ajoutées}}.',
  'archive-sets':
    '{sets, plural, one {# jeu de règles a été ajouté} other {# jeux de règles ont été ajoutés}}.',
  'archive-longer':
    'Des coups ont été ajoutés à {longer, plural, one {# partie} other {# parties}}.',
  'archive-known': '{known, plural, one {# était} other {# étaient}} déjà là.',
  'archive-unsaved':
    '{unsaved, plural, one {# partie n’est pas enregistrée} other {# parties ne sont pas enregistrées}}. Règle ce problème, puis importe à nouveau le zip.',
  'archive-more-remarks': 'Il y en a {count, plural, one {# autre} other {# autres}}.',
};
