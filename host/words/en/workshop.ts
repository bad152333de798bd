export const WORKSHOP = {} as const;
