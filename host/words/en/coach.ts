export const COACH = {} as const;
