import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONFINED, startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { freePort } from '../../support/mqtt/mosquitto.ts';

test('the setting "lan" offers the app and the broker on the physical address, and lists the rest', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.txt'), 'lan: yes\nmqtt: embedded\n');
  const env = {
    NODE_OPTIONS: `${CONFINED} --import ${new URL('../../support/cli/two-networks.js', import.meta.url)}`,
    SOWLIGHT_MQTT_PORT: String(await freePort()),
  };
  const args = ['play', '--no-board', '--web', '0'];
  const open = startCli(args, { home, env });
  await waitFor(() => expect(open.stderr).toMatch(/open http:\/\/192.0.2.5:\d+\/\?token=/));
  expect(open.stderr).toContain('watch --mqtt mqtt://192.0.2.5:');
  for (const scheme of ['http', 'mqtt'])
    expect(open.stderr).toContain(`is at:\n${scheme}://198.51.100.2:`);

  const shut = startCli([...args, '--no-lan'], { home, env });
  await waitFor(() => expect(shut.stderr).toContain('The app is at http://127.0.0.1:'));
  expect(shut.stderr).toContain('watch --mqtt mqtt://127.0.0.1:');
});
