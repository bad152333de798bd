export { JoinCode } from './join-code.tsx';
export { SendButton } from './send-button.tsx';
export { TeacherBar } from './teacher-bar.tsx';
export { useSentGame } from './use-sent-game.ts';
