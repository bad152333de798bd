export { PositionFields } from './position-fields.tsx';
