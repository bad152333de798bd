import type { ModeRunner } from '../../../site/mode-runner.ts';

/** The browser's own game. */
export const PLAY_MODE: ModeRunner<{ readonly board: 'simulator' | 'physical' }> = {
  hosted: true,
  start: ({ board }, { openTable }) =>
    openTable({
      role: { type: 'host', game: {}, choosesBroker: true },
      board: { kind: board === 'physical' ? 'board' : 'simulator', attached: true, firmata: false },
    }),
};
