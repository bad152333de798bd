// The app's size, and the releases of latency.bench.ts with 50 WebSockets open to the host. A
// page's sample runs from the press until the last socket has received the view with that pit down.
// No browser draws it.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { lightOfInput } from '../../host/board/board.ts';
import { visit } from '../support/app/web.ts';
import { withPtyGame } from '../support/cli/pty-game.ts';
import { releaseToSowing, reportSowing } from './latency.bench.ts';
import { percentile, report } from './report.ts';

const SOCKETS = 50;

export async function run() {
  const folder = new URL('../../dist/app/', import.meta.url);
  const sizes = (pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => gzipSync(readFileSync(new URL(name, folder))).length);
  // A page loads the scripts and one catalogue, as test/system/app/languages.test.ts checks.
  const sum = (pattern) => sizes(pattern).reduce((all, size) => all + size, 0) / 1000;
  const [teachers, language] = [sum(/^class-page.*\.js$/), Math.max(...sizes(/^words\./)) / 1000];
  const importing = sum(/^import-files.*\.js$/);
  report(
    'script and the heaviest language, gzipped',
    sum(/\.js$/) - teachers - importing + language,
    'KB',
    {
      atMost: 130,
    },
  );
  report('what Import loads besides', importing, 'KB');
  report("what only the teacher's page loads besides", teachers, 'KB');

  await withPtyGame({ flags: ['--web', '0'] }, async (kit) => {
    const port = Number(/127.0.0.1:(\d+)/.exec(kit.stderr)[1]);
    const pages = await Promise.all(Array.from({ length: SOCKETS }, () => visit(port)));
    const samples = timePages(kit.simulator, pages);
    reportSowing(`with ${SOCKETS} pages`, await releaseToSowing(kit));
    report(`pin edge to the last of ${SOCKETS} pages, median`, percentile(samples, 0.5), 'ms');
    report(`pin edge to the last of ${SOCKETS} pages, p99`, percentile(samples, 0.99), 'ms', {
      atMost: 30,
    });
    for (const { socket } of pages) socket.terminate();
  });
}

/** Fills with the time from each press until every page has been told that its pit is down. */
function timePages(simulator, pages) {
  const samples = [];
  let press: { at: number; mark: string; waiting: Set<unknown> } | undefined;
  const setInput = simulator.setInput.bind(simulator);
  simulator.setInput = (input, active) => {
    if (!active) return setInput(input, active);
    if (press?.waiting.size) samples.push(performance.now() - press.at);
    press = {
      at: performance.now(),
      mark: `"held":[${lightOfInput(input)}]`,
      waiting: new Set(pages),
    };
    setInput(input, active);
  };
  for (const page of pages) {
    // Fifty browsers would not share the emulator's thread, so nothing is parsed here.
    page.socket.removeAllListeners('message').on('message', (data) => {
      if (
        press &&
        data.includes(press.mark) &&
        press.waiting.delete(page) &&
        press.waiting.size === 0
      )
        samples.push(performance.now() - press.at);
    });
  }
  return samples;
}
