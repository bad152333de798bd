// The teacher's list of pupils.
export const CLASS_LIST_EN = {
  'page-pupils': 'Pupils',
  'pupils-counted':
    '{count, plural, =0 {No pupils yet} one {# pupil} other {# pupils}}{absent, plural, =0 {} one {, # absent} other {, # absent}}',
  'no-pupils-yet':
    'With a list, pupils pick their names on the tablets. Without one, they type them.',
  'absent-explained':
    'A pupil who is marked absent is not paired in new rounds until you take the mark off.',
  'pupil-absent': 'Absent',
  'rename-pupil': 'Rename',
  'rename-pupil-title': 'Rename {name}',
  'rename-pupil-explained': 'The name changes in the results and the tournament too.',
  'field-pupil-name': "The pupil's name",
  'pupil-needs-name': 'Type a name for the pupil.',
  'remove-pupil': 'Remove',
  'remove-all-pupils': 'Remove all',
  'remove-pupil-title': 'Remove {name} from the list?',
  'remove-all-pupils-title': 'Remove all the pupils from the list?',
  'remove-pupils-explained': 'The games that were played stay in the results and the tournament.',

  'add-pupils': 'Add pupils',
  'add-pupils-explained':
    "Type a name, paste columns from a spreadsheet, or choose your school's CSV file. Only the names are kept, for up to {most} pupils.",
  'field-class-list': 'Names',
  'read-names': 'Read the names',
  'choose-list-file': 'Choose a file',
  'list-not-text':
    'Sowlight reads only CSV or text in Unicode (UTF-8), up to 50 KB. Open the list in your spreadsheet, copy the column of names and paste it here.',
  'list-too-long':
    'A list can have {most, number} characters at most. Copy only the column of names and paste it here.',
  'list-too-many':
    "This list has {count} names, and a class can have {most} at most. Copy only this class's rows and paste them here.",
  'list-has-no-names':
    "No pupils' names were found. Type them here, or copy the column of names and paste it.",
  'list-open-quote':
    'A quotation mark is out of place. Remove it, or copy the column of names and paste it here.',

  'check-names': 'Check the names',
  'check-names-explained': 'You can change a name here, or empty it to leave it out.',
  'name-numbered': 'Name {number}',
  'name-too-long': 'A name can have {most} letters at most. Shorten this one.',
  'name-is-listed': 'This name is on the list already. If this is another pupil, add an initial.',
  'names-to-mend': '{count, plural, one {# name needs} other {# names need}} a change first.',
  'add-names': '{count, plural, =0 {Nobody to add} one {Add # pupil} other {Add # pupils}}',
  'lines-left-out':
    '{count, plural, one {# line was} other {# lines were}} left out as a heading, a total or the like. If a pupil is missing, add that name afterwards.',
  'field-commas': 'What do the commas separate?',
  'commas-between': 'One pupil from the next',
  'commas-within': 'Surname, first name',
  'columns-unclear': "This list does not say which column has the pupils' names.",
  'field-given-column': 'First names, or whole names',
  'field-surname-column': 'Surnames',
  'no-such-column': 'No column',
} as const;
