import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../host/node/listen.ts';
import { runCli, startCli, waitFor } from '../../support/cli/cli.ts';

const NODE_OPTIONS = `--import ${new URL('move-port.js', import.meta.url)}`;

function takenPort() {
  const other = createServer();
  onTestFinished(() => other.close());
  return listen(other, 0, { lan: false, orNext: false });
}

test('a taken port is passed over, unless it was asked for by number', async () => {
  const taken = await takenPort();
  const cli = startCli(['play', '--no-board'], { env: { NODE_OPTIONS, USUAL_PORT: taken } });
  await waitFor(() =>
    expect(cli.stderr).toMatch(/^Port 4848 is taken. The app is at http:\/\/127.0.0.1:\d+\/\n/),
  );
  expect(runCli(['sim', '--web', String(taken)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('it is taken'),
  });
});

test('a host that has lost the usual port prints no link that would lead to another', async () => {
  const taken = await takenPort();
  const cli = startCli(['play', '--no-board', '--public-address', 'https://example.org'], {
    env: { NODE_OPTIONS, USUAL_PORT: taken },
  });
  await waitFor(() => expect(cli.stderr).toMatch(/open http:\/\/127.0.0.1:\d+\/\?token=/));
  expect(cli.stderr).toContain('so https://example.org/ does not lead here');
});
