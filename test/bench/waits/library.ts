// A library prints nothing, so each figure is the whole of a call. Those that search are given a time by their caller.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as sowlight from '../../../dist/host/library/index.js';
import { report } from '../report.ts';
import type { Input } from './inputs.ts';
import { NO_LONG_WAIT } from './terminal.ts';

const THINKING = { ms: 200 };

export function timeLibrary({ size, seeds, moves, ogn }: Input) {
  const time = <T>(name: string, call: () => T, target: object = NO_LONG_WAIT): T => {
    const started = performance.now();
    const result = call();
    report(`${size}, library: ${name}`, performance.now() - started, 'ms', target);
    return result;
  };
  for (const name of size === 'small' ? ['sowlight', 'sowlight/sim'] : [])
    time(`a program that imports ${name}`, () =>
      execFileSync(process.execPath, ['--input-type=module', '-e', `import '${name}'`], {
        cwd: import.meta.dirname,
      }),
    );
  const { oware, kalah, relay } = sowlight.RULE_SETS;
  const start = sowlight.newGame(oware);
  const game = time('playAll', () => sowlight.playAll(start, moves));
  time('playMoves', () => sowlight.playMoves(start, moves.join(' ')));
  time('play, for each move', () => moves.reduce((now, pit) => sowlight.play(now, pit), start));
  time('tellPly, for each move', () => game.plies.map((ply) => sowlight.tellPly(ply)));
  time('formatOgn', () => sowlight.formatOgn(game));
  time('parseOgn', () => sowlight.parseOgn(readFileSync(ogn, 'utf8')));
  const openings = [kalah, relay].map((rules) => sowlight.newGame({ ...rules, seeds }));
  for (const each of [game, ...openings]) {
    const given = `${each.rules.name}, given ${THINKING.ms} ms`;
    time(`chooseMove, ${given}`, () => sowlight.chooseMove('master', each, THINKING));
    time(`positionValues, ${given}`, () => sowlight.positionValues(each, THINKING));
  }
  time('playMatch of 100 games', () => sowlight.playMatch({ ...kalah, seeds }, 'casual', 'random'));
}
