export { SendButton } from './send-button.tsx';
export { JoinCode } from './teacher/join-code.tsx';
export { TeacherBar } from './teacher/teacher-bar.tsx';
export { useSentGame } from './use-sent-game.ts';
