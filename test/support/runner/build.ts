import { exec } from 'node:child_process';
import { promisify } from 'node:util';

/** Vitest sets NODE_ENV to "test", under which Vite would build another app than the one that is shipped. */
export async function build(...commands) {
  const env = { ...process.env, NODE_ENV: 'production' };
  await Promise.all(commands.map((command) => promisify(exec)(command, { env })));
}

export function setup() {
  // Types are the linter's business; skipping their check here keeps a test run short.
  return build('npx tsc --noCheck', 'npx vite build host/cli', 'npx vite build host/app');
}
