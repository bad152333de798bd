import type { CLASS_LIST_EN } from '../en/class-list.ts';
import type { Translation } from '../language.ts';

export const CLASS_LIST_FR: Translation<typeof CLASS_LIST_EN> = {
  'page-pupils': 'Élèves',
  'pupils-counted':
    '{count, plural, =0 {Pas encore d’élèves} one {# élève} other {# élèves}}{absent, plural, =0 {} one {, # absence} other {, # absences}}',
  'no-pupils-yet':
    'Avec une liste, les élèves choisissent leur nom sur les tablettes. Sans liste, ils le tapent.',
  'absent-explained':
    'Un élève noté absent ne joue pas les nouvelles rondes tant que la case est cochée.',
  'pupil-absent': 'Absence',
  'rename-pupil': 'Renommer',
  'rename-pupil-title': 'Renommer {name}',
  'rename-pupil-explained': 'Le nom change aussi dans les résultats et le tournoi.',
  'field-pupil-name': 'Nom de l’élève',
  'pupil-needs-name': 'Tapez un nom pour l’élève.',
  'remove-pupil': 'Retirer',
  'remove-all-pupils': 'Tout retirer',
  'remove-pupil-title': 'Retirer {name} de la liste ?',
  'remove-all-pupils-title': 'Retirer tous les élèves de la liste ?',
  'remove-pupils-explained': 'Les parties jouées restent dans les résultats et le tournoi.',

  'add-pupils': 'Ajouter des élèves',
  'add-pupils-explained':
    'Tapez un nom, collez des colonnes d’un tableur ou choisissez le fichier CSV de votre école. Seuls les noms sont gardés, pour {most} élèves au plus.',
  'field-class-list': 'Noms',
  'read-names': 'Lire les noms',
  'choose-list-file': 'Choisir un fichier',
  'list-not-text':
    'Sowlight ne lit que du CSV ou du texte en Unicode (UTF-8), jusqu’à 50 Ko. Ouvrez la liste dans votre tableur, copiez la colonne des noms et collez-la ici.',
  'list-too-long':
    'Une liste peut avoir {most, number} caractères au plus. Copiez seulement la colonne des noms et collez-la ici.',
  'list-too-many':
    'Cette liste a {count} noms, et une classe peut en avoir {most} au plus. Copiez seulement les lignes de cette classe et collez-les ici.',
  'list-has-no-names':
    'Aucun nom d’élève n’a été trouvé. Tapez-les ici, ou copiez la colonne des noms et collez-la.',
  'list-open-quote':
    'Un guillemet est mal placé. Enlevez-le, ou copiez la colonne des noms et collez-la ici.',

  'check-names': 'Vérifiez les noms',
  'check-names-explained': 'Vous pouvez modifier un nom ici, ou l’effacer pour ne pas l’ajouter.',
  'name-numbered': 'Nom {number}',
  'name-too-long': 'Un nom peut avoir {most} lettres au plus. Raccourcissez celui-ci.',
  'name-is-listed': 'Ce nom est déjà sur la liste. Si c’est un autre élève, ajoutez une initiale.',
  'names-to-mend': 'Il faut d’abord modifier {count, plural, one {# nom} other {# noms}}.',
  'add-names':
    '{count, plural, =0 {Personne à ajouter} one {Ajouter # élève} other {Ajouter # élèves}}',
  'lines-left-out':
    '{count, plural, one {# ligne a été écartée} other {# lignes ont été écartées}} comme titre, total ou autre. S’il manque un élève, ajoutez ensuite son nom.',
  'field-commas': 'Que séparent les virgules ?',
  'commas-between': 'Un élève du suivant',
  'commas-within': 'Nom, prénom',
  'columns-unclear': 'Cette liste ne dit pas quelle colonne contient les noms des élèves.',
  'field-given-column': 'Prénoms, ou noms complets',
  'field-surname-column': 'Noms de famille',
  'no-such-column': 'Aucune colonne',
};
