import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startBroker } from '../release/broker.ts';
import { confined, ENV, expectSameRun, run } from '../release/commands.ts';
import { releasedHome, sample, samplePath, sampleText } from '../release/samples.ts';
import { runCli, startCli, waitFor } from '../support/cli/cli.ts';

/** What a help text offers, less its descriptions and the names that it gives to values. */
function offersIn(help) {
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)(?: ([<[]))?/gm)].flatMap(
    ([, short, long, value]) => [short ?? long, value ? `${long} VALUE` : long],
  );
  return [...flags, ...(help.match(/(?<=^ {2})[a-z]+(?= \[)/gm) ?? [])];
}

test.each(readdirSync(samplePath('help')).map((file) => file.replace('.txt', '')))(
  'the help of %s offers all that it did in the release',
  (name) => {
    const args = name === 'sowlight' ? ['--help'] : [name, '--help'];
    const { status, stdout } = runCli(args, { env: ENV });
    const today = offersIn(stdout);
    const released = offersIn(sampleText(`help/${name}.txt`));
    expect(status).toBe(0);
    expect(released).toContain('--help');
    expect(released.filter((offer) => !today.includes(offer))).toEqual([]);
  },
);

const runs = sample('commands.json').filter(({ quick }) => !quick);

test.each(runs.map((each) => [each.args.join(' '), each.saved ? 'its' : 'no', each]))(
  '"sowlight %s" ends and prints as the release did, with %s saved files',
  (_args, _saved, released) => expectSameRun(released),
);

test('a board that cannot be reached is a failure, with status 1', () => {
  const { status } = runCli(['flash', '--port', '/dev/ttyACM0'], { env: confined() });
  expect(status).toBe(1);
});

test('a released game that is played on keeps its history, and nothing is set aside', async () => {
  const home = releasedHome();
  const args = ['sim', '--no-web', '--json'];
  const played = await run({ args, input: ['redo'] }, home);
  const resumed = await run({ args, input: ['undo', 'undo', 'undo', 'undo'] }, home);
  expect(resumed.stdout[0]).toBe(played.stdout.at(-2));
  expect(JSON.parse(resumed.stdout.at(-2))).toMatchObject({ ply: 0, south: [2, 2, 2, 2, 2, 2] });
  expect(readdirSync(join(home, 'games'))).toEqual(readdirSync(samplePath('home/games')));
  expect(readdirSync(home)).not.toContain('damaged');
});

test('the next game follows the released settings, and the rule file that they name', async () => {
  const { stdout } = await run({ args: ['sim', '--no-web', '--json', '--new'], saved: true });
  expect(JSON.parse(stdout[0])).toMatchObject({
    rules: { name: 'Staircase', capture: 'always', pie: true },
    south: [2, 3, 4, 5, 6, 7],
    seats: { south: { name: 'Zoë' }, north: { name: 'Team # 2' } },
  });
});

test('a released game is exported whole', async () => {
  const home = releasedHome();
  const [file] = readdirSync(samplePath('home/games'));
  await run({ args: ['games', file.replace('.txt', ''), '--out', '$HOME/out.txt'] }, home);
  expect(readFileSync(join(home, 'out.txt'), 'utf8')).toBe(sampleText(`home/games/${file}`));
});

test.each(Object.entries(sample('invites.json')))(
  'the released identity of the %s gives the same invites and token',
  async (_, { args, invites, token }) => {
    const { url } = await startBroker();
    const host = startCli([...args, '--mqtt', url, '--web', '0', '--lan', '--json'], {
      home: releasedHome(),
      env: confined(),
    });
    await waitFor(() => {
      for (const invite of invites)
        expect(host.stderr).toContain(`sowlight join ${url}${invite}\n`);
      expect(host.stderr).toContain(`/?token=${token}\n`);
    });
  },
);
