// The words by which a class list is understood, in English, Spanish and French.

const PUPIL =
  '(?:student|pupil|learner|child|children|eleve|etudiant|alumn(?:[oa]|oa|ado)|estudiante)s?';

/** `name` is the whole name if it stands alone, and otherwise the part that has no column. */
const HEADINGS = {
  usedGiven:
    '(?:preferred|chosen|knownas)(?:first|given|fore)?name|knownas|nickname|prenom(?:dusage|usuel)|nombrepreferido',
  usedSurname: '(?:preferred|chosen|knownas)(?:last|family|sur)name|nom(?:d?usage|usuel)',
  given: '(?:first|given|fore)names?|first|prenom[s1]?|nombredepila|primernombre',
  surname:
    '(?:last|family|sur)names?|last|nomdefamille|(?:primer)?apellidos?|apellido(?:1|paterno)',
  secondSurname: 'segundoapellido|apellido(?:2|materno)',
  whole: `${PUPIL}|(?:full|display)name|lastfirst|(?:last|sur)name(?:first|fore|given)(?:name)?|firstandlastname|nomcomplet|noms?(?:et)?prenoms?|prenom(?:et)?nom|nombrecompleto|apellidos?y?nombres?|nombres?y?apellidos?`,
  name: 'names?|noms?|nombres?',
  role: 'roles?|rol',
};
export type ListHeading = keyof typeof HEADINGS;

/** A heading must match as a whole, so "Parent's first name" is none. */
const PATTERNS = Object.entries(HEADINGS).map(
  ([heading, words]) =>
    [
      heading as ListHeading,
      new RegExp(`^(?:${PUPIL})?(?:legal)?(?:${words})(?:(?:of|del?|dela)?${PUPIL})?$`),
    ] as const,
);

const OTHER_HEADING =
  /\b(?:id|e?mail|correo|courriel|user ?name|login|dob|birth|naissance|nacimiento|class|classe|clase|grupo|gender|sex[eo]?|teacher|tutora?|parents?|guardian|contact|mother|father|profesora?|madre|padre|professeur|enseignante?|responsable)\b/;
const ADULT =
  /teacher|parent|guardian|relative|admin|aide|staff|owner|organi[sz]|profes|docente|enseignant/;
const TITLE =
  /:|\d\d|\b\d[a-z]|\b(?:class|year|grade|form|room|period|list|roster|register|school|academy|primary|classe|liste|ecole|college|lycee|c[em][12]|clase|curso|grupo|lista|listado|colegio|escuela|ceip|ies)\b|^(?:mrs?|ms|miss|mme|sra?)\b/;
/** With the rows that Canvas and Google Classroom put among the pupils. */
const SUMMARY = new RegExp(
  `^(?:(?:grand |sub)?totale?s?|count|number of|nombre d|numero de|effectif|(?:class |overall )?average|moyenne|promedio|printed|generated|exported|page \\d+|\\d+ ${PUPIL})\\b|^(?:date|points|fecha|puntos|points possible|test student)$`,
);

/** In lower case, with no accents, and with one space in place of any punctuation but a colon. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\d:]+/gu, ' ')
    .trim();
}

export function headingOf(cell: string): ListHeading | undefined {
  const letters = plain(cell).replace(/[ :]/g, '');
  return PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0];
}

/** Whether it heads a column that never has the pupils' names. */
export const isOtherHeading = (cell: string): boolean => OTHER_HEADING.test(plain(cell));
/** Such as "Parent's name". */
export const isOthersName = (cell: string): boolean =>
  isOtherHeading(cell) && /\b(?:name|nom|nombre)s?\b/.test(plain(cell));
export const isAdultRole = (cell: string): boolean => ADULT.test(plain(cell));
export const isListTitle = (text: string): boolean => TITLE.test(plain(text));
export const isListSummary = (text: string): boolean => SUMMARY.test(plain(text));
