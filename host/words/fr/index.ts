// The French catalogue, model-made. docs/languages.md has its glossary.
// A hollow's name has no article and is masculine, so each sentence brings its own: le, du, au.
// A no-break space goes before : ; ! ? % and inside « ». The apostrophe is ’, since ' before { is ICU's escape.
import type { Catalogue } from '../language.ts';
import { CLASS_LIST_FR } from './class-list.ts';
import { CLASS_PUZZLES_FR } from './class-puzzles.ts';
import { CLASS_RESULTS_FR } from './class-results.ts';
import { CLASS_RULES_FR } from './class-rules.ts';
import { NODE_FILES_FR } from './node-files.ts';
import { PORTS_FR } from './ports.ts';
import { SITE_FRENCH } from './site-index.ts';
import { TEACHER_FR } from './teacher.ts';
import { TEACHER_REFUSALS_FR } from './teacher-refusals.ts';
import { TOURNAMENT_FR } from './tournament.ts';

export const FRENCH: Catalogue = {
  ...SITE_FRENCH,
  ...CLASS_LIST_FR,
  ...CLASS_PUZZLES_FR,
  ...CLASS_RESULTS_FR,
  ...CLASS_RULES_FR,
  ...NODE_FILES_FR,
  ...PORTS_FR,
  ...TEACHER_FR,
  ...TEACHER_REFUSALS_FR,
  ...TOURNAMENT_FR,
};
