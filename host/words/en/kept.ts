// What is kept from one game to the next: the last game, rule sets and what is being invented.
export const KEPT = {
  'game-set-aside': 'The unfinished game is set aside.',
  'game-set-aside-here': 'The unfinished game is set aside, and kept with the saved games.',
  'no-toss': 'Rock-paper-scissors needs two people at one board, so it is not held.',

  'too-many-rule-sets': 'There is room for {most} rule sets. Delete one first.',
  'cannot-delete-rules': 'The host could not delete “{name}”.',
  'rule-sets': 'Your rule sets',
  'no-rule-sets': 'Rules that you save, try or load are kept here, and offered for a new game.',
  'save-rules': 'Save',
  'rename-rules': 'Rename “{name}”',
  'rules-kept': '“{name}” is kept, and offered for a new game.',
  'edit-rules': 'Edit',
  'edit-rules-named': 'Edit {name}',
  'delete-rules': 'Delete',
  'delete-rules-named': 'Delete {name}',
  'delete-rules-question': 'Delete “{name}”? Games that were played under these rules are kept.',
  'rules-in-play': '{name}, as now',
  'rules-in-form': 'The house rules on this page',
  'field-played-under': 'Played under',
  'position-played-under': 'This position will be played under these rules: {rules}.',
  'reset-position': 'Back to the opening',
} as const;
