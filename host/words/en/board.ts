export const BOARD = {} as const;
