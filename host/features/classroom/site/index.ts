export { ClassKeyPrompt, joinClass } from './class-key.tsx';
