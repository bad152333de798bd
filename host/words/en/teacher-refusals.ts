// What the teacher's computer refuses.
export const TEACHER_REFUSALS_EN = {
  'class-already-running':
    'The class is already running in another window. Use the links there, or stop it with Ctrl+C first.',
  'class-change-unsaved':
    'Nothing has changed, because this computer cannot save just now. Its disk may be full.',
  'results-full':
    'The list of results is full. Remove some, or start a new class. The tables keep the rest until there is room.',
  'too-many-classes': 'There is room for {most} classes. Delete one first.',
  'class-gone': 'That class has been deleted.',
  'class-name-taken':
    'There is a class called {name} already. Go back to it, or choose another name.',
  'too-many-pupils': 'A class can have {most} pupils at most.',
  'pupil-gone': '{name} is no longer on the list.',
  'pupil-name-taken': 'Another pupil is called {name}. Add an initial to tell them apart.',
  'pupil-name-reserved': 'Sowlight uses the name {name} itself. Add an initial.',
  'result-gone': 'That result is no longer on the list.',
  'result-same-names': 'The two players need different names.',
  'result-one-count': 'Give the seeds of both players, or of neither.',
  'result-against-seeds': 'The seeds show another outcome. Change them, or leave them empty.',
  'too-few-pupils': 'A round needs at least two pupils who are on the list and not absent.',
  'no-pairs-left': 'No pairs are left among the pupils who are here.',
  'round-has-results': 'This round has results already. Remove them first.',
  'tournament-moved-on': 'The tournament has changed meanwhile. Look again.',
  'pairing-decided': 'A result for this game has just come in. You can correct that one.',
} as const;
