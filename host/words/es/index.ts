// The Spanish catalogue, model-made. docs/languages.md has its glossary.
// A hollow's name has no article and is masculine, so each sentence brings its own: el, del, al.
import type { Catalogue } from '../language.ts';
import { CLASS_LIST_ES } from './class-list.ts';
import { CLASS_PUZZLES_ES } from './class-puzzles.ts';
import { CLASS_RESULTS_ES } from './class-results.ts';
import { CLASS_RULES_ES } from './class-rules.ts';
import { NODE_FILES_ES } from './node-files.ts';
import { PORTS_ES } from './ports.ts';
import { SITE_SPANISH } from './site-index.ts';
import { TEACHER_ES } from './teacher.ts';
import { TEACHER_REFUSALS_ES } from './teacher-refusals.ts';
import { TOURNAMENT_ES } from './tournament.ts';

export const SPANISH: Catalogue = {
  ...SITE_SPANISH,
  ...CLASS_LIST_ES,
  ...CLASS_PUZZLES_ES,
  ...CLASS_RESULTS_ES,
  ...CLASS_RULES_ES,
  ...NODE_FILES_ES,
  ...PORTS_ES,
  ...TEACHER_ES,
  ...TEACHER_REFUSALS_ES,
  ...TOURNAMENT_ES,
};
