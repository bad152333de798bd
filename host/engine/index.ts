// The engine as the rest of the project sees it.

export * from './ending.ts';
export * from './errors.ts';
export * from './game.ts';
export { earlierPositions, type Ply, type Swap } from './history.ts';
export * from './hollows.ts';
export * from './legality.ts';
export * from './move.ts';
export * from './notation.ts';
export * from './position.ts';
export * from './rule-file.ts';
export * from './rules.ts';
export * from './steps.ts';
export * from './written-moves.ts';
