import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tempFolder } from './cli/cli.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds the first release's host for one test, and gives the path of its command line. */
export function buildRelease() {
  const folder = tempFolder();
  execFileSync('tar', ['-xzf', join(ROOT, 'test/data/version-1/host.tar.gz'), '-C', folder]);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync(join(ROOT, 'node_modules/.bin/tsc'), ['--noCheck'], { cwd: folder });
  return join(folder, 'dist/host/cli/main.js');
}
