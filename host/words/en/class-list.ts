// The teacher's list of pupils.
export const CLASS_LIST_EN = {
  'page-pupils': 'Pupils',
} as const;
