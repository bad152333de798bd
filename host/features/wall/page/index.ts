export { useWall } from './use-wall.ts';
export { Wall } from './wall.tsx';
