export type { Endgames } from './endgames.ts';
export type { Solution } from './solver.ts';
export { Solver } from './solver.ts';
export type { Assistant } from './team.ts';
export { type Variant, variantOf } from './variant.ts';
