export const GAME = {} as const;
