import { createInterface } from 'node:readline/promises';

/** Resolves to `undefined` if the input ends, or Ctrl-C is pressed, before an answer. */
export async function ask(question: string): Promise<string | undefined> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  try {
    return (
      await Promise.race([lines.question(`${question} `).catch(() => undefined), closed])
    )?.trim();
  } finally {
    lines.close();
  }
}
