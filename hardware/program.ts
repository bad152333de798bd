import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

interface Job {
  readonly program: string;
  readonly args: readonly string[];
  /** The files that it reads, by name. */
  readonly inputs?: Readonly<Record<string, string | Buffer>>;
  /** The name of the file that it writes. */
  readonly output: string;
}

/** Runs a program in a folder of its own, and gives what it wrote and what it said. */
export async function runProgram({ program, args, inputs = {}, output }: Job) {
  const cwd = await mkdtemp(join(tmpdir(), 'sowlight-'));
  try {
    for (const [name, content] of Object.entries(inputs)) await writeFile(join(cwd, name), content);
    // OpenSCAD would put a relative file beside its source.
    const absolute = args.map((arg) => (arg === output ? join(cwd, arg) : arg));
    const { stdout, stderr } = await promisify(execFile)(program, absolute, {
      cwd,
      maxBuffer: 2 ** 26,
    });
    const log = stdout + stderr;
    const file = await readFile(join(cwd, output)).catch(() => {
      throw new Error(`${program} wrote nothing:\n${log}`);
    });
    return { file, log };
  } finally {
    await rm(cwd, { recursive: true });
  }
}
