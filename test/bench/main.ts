// npm run bench [-- NAME...] runs every *.bench.ts beside this file, or the named ones.
// --long adds the parts that take minutes; --peer PATH names a CMancala program to compare with.
// --uci COMMAND starts an Oware engine that speaks UCI, for a match against master.
// --against PATH names the main.js of another build of Sowlight, whose reviews are compared with ours.
// --seed N gives other presses and games to `review`, and to the benchmarks that go by emulated time.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    long: { type: 'boolean', default: false },
    peer: { type: 'string' },
    against: { type: 'string' },
    uci: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
const seed = Number(values.seed);
if (!Number.isInteger(seed)) {
  console.error(`--seed needs a whole number, not "${values.seed}".`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
const command = [...process.execArgv, join(import.meta.dirname, 'one.ts')];
const options = JSON.stringify({ ...values, seed });
const failed = [];
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(name);
  const { status } = spawnSync(process.execPath, [...command, name, options], { stdio: 'inherit' });
  if (status !== 0) failed.push(name);
}
if (failed.length > 0) {
  console.error(`Missed a target, or did not finish: ${failed.join(', ')}.`);
  process.exitCode = 1;
}
