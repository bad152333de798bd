import type { CLASS_LIST_EN } from '../en/class-list.ts';
import type { Translation } from '../language.ts';

export const CLASS_LIST_FR: Translation<typeof CLASS_LIST_EN> = {
  'page-pupils': 'Élèves',
};
