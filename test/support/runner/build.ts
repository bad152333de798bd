import { execSync } from 'node:child_process';

/** Vitest sets NODE_ENV to "test", under which Vite would build another app than the one that is shipped. */
export function build(command) {
  execSync(command, { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
}

export function setup() {
  // Types are the linter's business; skipping their check here keeps a test run short.
  build('npx tsc --noCheck && npx vite build host/cli && npx vite build host/app');
}
