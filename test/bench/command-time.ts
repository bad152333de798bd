import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { percentile } from './report.ts';

const CLI = fileURLToPath(new URL('../../dist/host/cli/main.js', import.meta.url));

/** The median seconds from spawning a command to its end, into a pipe. `check` sees each run's output. */
export function commandSeconds(home, args, runs, check?: (output: string) => void) {
  const options = { env: { ...process.env, SOWLIGHT_HOME: home }, maxBuffer: Infinity };
  const times = Array.from({ length: runs }, () => {
    const started = performance.now();
    const output = execFileSync(process.execPath, [CLI, ...args], options);
    const seconds = (performance.now() - started) / 1000;
    check?.(String(output));
    return seconds;
  });
  return percentile(times, 0.5);
}
