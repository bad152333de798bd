import { format } from 'node:util';
import { vi } from 'vitest';
import { createProgram } from '../../../host/cli/program.ts';
import { EXIT, report } from '../../../host/cli/report.ts';
import { statesIn, tempFolder } from './cli.ts';

/** As `runCli`, but in this process, which is far quicker. For a command that reads no input and ends by itself. */
export async function callCli(args, { home = tempFolder() } = {}) {
  const said = { stdout: '', stderr: '' };
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(console, method).mockImplementation((...values) => {
      said[stream] += `${format(...values)}\n`;
    }),
    vi.spyOn(process[stream], 'write').mockImplementation((text, done) => {
      said[stream] += text;
      done?.();
      return true;
    }),
  ]);
  vi.stubEnv('SOWLIGHT_HOME', home);
  const status = await createProgram()
    .parseAsync(args, { from: 'user' })
    .then(() => EXIT.done, report);
  vi.unstubAllEnvs();
  for (const spy of spies) spy.mockRestore();
  return {
    status,
    ...said,
    get states() {
      return statesIn(said.stdout);
    },
  };
}
