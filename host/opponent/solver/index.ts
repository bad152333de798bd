// The stores do not affect play, so the solver asks only about the seeds in play: can the side to
// move get at least so many? A few such questions close in on the value, as in MTD(f). A pit of 28
// seeds or more could overflow the packed rows, so the engine plays such a position's moves until
// it fits.
export type { Endgames } from './endgames.ts';
export { Solver } from './solver.ts';
export { type Variant, variantOf } from './variant.ts';
