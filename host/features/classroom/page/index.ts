export { SendButton } from './send-button.tsx';
export { useSentGame } from './use-sent-game.ts';
