import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** An Oware engine that speaks UCI, with its book and endgame tables off. It plays from the usual start. */
export async function uciEngine(command: string) {
  const [program, ...args] = command.split(' ').filter(Boolean);
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (line) => child.stdin.write(`${line}\n`);
  const until = async (word) => {
    const heard = [];
    while (!heard.at(-1)?.startsWith(word)) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`"${command}" ended before it said ${word}.`);
      heard.push(value);
    }
    return heard;
  };
  send('uci');
  const offered = (await until('uciok')).join('\n');
  for (const option of ['OwnBook', 'UseLeaves'])
    if (offered.includes(`name ${option} `)) send(`setoption name ${option} value false`);
  return {
    async newGame() {
      send('ucinewgame\nisready');
      await until('readyok');
    },
    async pit({ plies }, ms) {
      const moves = plies.map(({ side, pit }) => (side === 'south' ? 'ABCDEF' : 'abcdef')[pit - 1]);
      send(`position startpos moves ${moves.join('')}\ngo movetime ${ms}`);
      const [, letter] = (await until('bestmove')).at(-1).split(' ');
      return 'abcdef'.indexOf(letter.toLowerCase()) + 1;
    },
    stop: () => child.stdin.end('quit\n'),
  };
}
