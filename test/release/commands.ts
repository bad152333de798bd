// How the program is run. The release was run in the same way to make the samples.
import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { startCli, tempFolder, waitFor } from '../support/cli/cli.ts';
import { expectKept, jsonLines, releasedHome, samplePath, withoutChoices } from './samples.ts';

/** The samples are in English, and their times in UTC. */
export const ENV = { TZ: 'UTC', LC_ALL: 'en_US.UTF-8', LANG: 'en_US.UTF-8', LANGUAGE: 'en' };

/** `play` runs on when its lines run out. Refusing this last one shows that it has read them all. */
const LAST_LINE = 'that is all';

/** How far the solver gets with its tables depends on the computer's speed. */
const PROGRESS = /^(Learning endgames|Endgames learnt)/;

/** Numbers the games that the release did not save, whose ids are made up on each run. */
export function withoutNewIds(text) {
  const saved = readdirSync(samplePath('home/games'));
  const ids = [];
  return text.replace(/\d{8}-\d{6}-[a-z\d]{4}/g, (id) => {
    if (saved.includes(`${id}.txt`)) return id;
    if (!ids.includes(id)) ids.push(id);
    return `new-game-${ids.indexOf(id) + 1}`;
  });
}

/** Whether the simulated board connects before the lines run out depends on the computer's speed. */
function withoutConnecting(text) {
  return text
    .replaceAll('"board":"connected"', '"board":"searching"')
    .replace(/^(\{.*\n)\1+/gm, '$1')
    .replace(/^(Connected to the board|Looking for the board|.* on simulator\b).*\n/gm, '');
}

export async function run(
  { args, input = [], saved },
  home = (saved ? releasedHome : tempFolder)(),
) {
  const placed = args.map((arg) => arg.replace('$HOME', home).replace('$SAMPLES/', samplePath('')));
  const cli = startCli(placed, { home, env: ENV });
  for (const line of input) cli.send(line);
  if (args[0] === 'play' && input.length > 0) {
    cli.send(LAST_LINE);
    await waitFor(() => expect(cli.stderr).toContain(LAST_LINE));
    await cli.stop();
  } else cli.child.stdin.end();
  const status = await cli.exited;
  const tidy = (text) => {
    const placeless = text.replaceAll(home, '$HOME').replaceAll(samplePath(''), '$SAMPLES/');
    const timeless = args[0] === 'sim' ? withoutConnecting(placeless) : placeless;
    return withoutNewIds(timeless)
      .split('\n')
      .filter((line) => !line.includes(LAST_LINE) && !PROGRESS.test(line));
  };
  return { status, stdout: tidy(cli.stdout), stderr: tidy(cli.stderr) };
}

function expectLines(today, released) {
  expect(today.map(withoutChoices).join('\n')).toBe(released.map(withoutChoices).join('\n'));
}

export async function expectSameRun(released) {
  const { args } = released;
  const today = await run(released);
  // The refusal of a pit above 6 goes on to name a flag that the release did not have.
  const refusals = today.stderr.map((line) => line.replace(/ If North's pits are numbered .*/, ''));
  expectLines(refusals, released.stderr);
  expect(today.status).toBe(released.status);
  if (args.includes('--json')) {
    const objects = jsonLines(today.stdout.join('\n'));
    expectKept(objects, jsonLines(released.stdout.join('\n')));
    expect(today.stdout).toEqual([...objects.map((object) => JSON.stringify(object)), '']);
  } else if (args[0] === 'settings') {
    // There may be more keys now, and a longer one may widen the columns.
    const narrow = (lines) => lines.map((line) => line.replace(/ +/g, ' '));
    expect(narrow(today.stdout)).toEqual(expect.arrayContaining(narrow(released.stdout)));
  } else expectLines(today.stdout, released.stdout);
}

/** The environment of a program that listens only on loopback, and sees only these serial ports. */
export function confined(ports = []) {
  const NODE_OPTIONS = `--import ${new URL('confine.js', import.meta.url)}`;
  return { ...ENV, NODE_OPTIONS, FAKE_PORTS: JSON.stringify(ports) };
}
