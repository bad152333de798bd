export type { Endgames } from './endgames.ts';
export { Solver } from './solver.ts';
export { type Variant, variantOf } from './variant.ts';
