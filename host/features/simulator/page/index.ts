export { WorkbenchCard } from './workbench.tsx';
