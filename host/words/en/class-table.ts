// What a class adds to the page of a pupil's table.
export const CLASS_TABLE_EN = {
  'teacher-out-of-reach': 'The teacher cannot see this table just now. Play on: it will catch up.',
  'names-title': 'Names',
  'field-table-name': "This table's name",
  'save-names': 'Save',
  'not-in-class': 'This table is not in the class.',
  'class-key-title': "The class's key",
  'class-key-enter': 'Type the key',
  'class-key-how': 'The key is the last 8 letters of the link that your teacher shows.',
  'class-key-wrong': "That is not this class's key. Check each letter, or ask your teacher.",
  'class-key-join': 'Join the class',
} as const;
