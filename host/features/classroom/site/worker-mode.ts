import type { ModeRunner } from '../../../site/mode-runner.ts';

/** A pupil's table, in the class whose broker is at `url`. It spares a school's tablet the emulator. */
export const CLASS_MODE: ModeRunner<{ readonly board: 'none'; readonly url: string }> = {
  hosted: true,
  start: ({ url }, { openTable }) =>
    openTable({
      role: { type: 'host', game: {}, classPart: { type: 'pupil', url, onlyInClass: true } },
      board: { kind: 'simulator', attached: false },
    }),
};
