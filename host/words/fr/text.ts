import type { TEXT_EN } from '../en/text.ts';
import type { Translation } from '../language.ts';

export const TEXT_FR: Translation<typeof TEXT_EN> = {
  'not-plain-text':
    'C’est un fichier de traitement de texte ou compressé. Enregistre-le en texte brut.',
  'not-utf8': 'Ce fichier n’est pas en UTF-8. Enregistre-le en texte brut, avec l’encodage UTF-8.',
  'newer-format':
    'Il est au format version {version}, et ce Sowlight lit jusqu’à la version {newest}. Mets Sowlight à jour.',
  'in-file': '{file} : {why}',
  'at-line': 'Ligne {line} : {why}',
  'long-line': 'Une ligne a au plus {most} caractères.',
  'control-characters':
    '{text} contient des caractères de contrôle, comme un fichier abîmé ou les codes de couleur d’un terminal. Retape la ligne.',
  'not-an-entry':
    '{text} n’est pas de la forme « clé: valeur ». Ajoute les deux-points, ou commence la ligne par # pour en faire un commentaire.',
  'not-one-line': '« {key} » doit tenir sur une ligne.',
  'unknown-key': 'Il n’y a pas de clé {key}.',
  'known-keys': 'Les clés sont : {keys}.',
  'key-twice': '« {key} » est déjà à la ligne {line}. Gardes-en une seule.',
  'empty-value': '{key} ne peut pas être vide. {why}',
  'bad-value': '{key} ne peut pas valoir {value}. {why}',
  'did-you-mean': 'Voulais-tu dire « {word} » ?',
  'choose-from': 'Choisis parmi : {choices}.',
  'number-between': 'Donne un nombre entier de {min} à {max}.',
  'number-of-units': 'Donne un nombre entier de {min} à {max} ({unit}).',
  'bad-name': 'Un nom a de 1 à {most} caractères, sans caractère de contrôle ni invisible.',
  'bad-table-name':
    'Le nom d’une table a de 1 à 40 lettres, chiffres, points, tirets et tirets bas, et commence par une lettre ou un chiffre.',
};
