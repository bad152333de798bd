// Everything that a person waits for, and that no other benchmark times: each command, the library,
// a table over MQTT, and each page of both editions. Nobody should wait for over a second with
// nothing to read. A figure is one run, by the wall's clock, from a cold start of the process or page.
//
// Each wait has a small input and a large one, which `--seed` makes afresh, so that nothing is tuned
// to them. The small home folder has 3 saved games and a current one of 20 moves. The large one has
// 2,000 games of mixed rules, 50 rule sets, and a current Oware game of 10,000 moves.
// It needs Linux, `script`, `socat` and `chromium`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeBoardCommands, timeCommands } from './waits/commands.ts';
import { makeInputs } from './waits/inputs.ts';
import { timeLibrary } from './waits/library.ts';
import { timeMqtt } from './waits/mqtt.ts';
import { timeApp, timeBrowserEdition, timeClass } from './waits/pages.ts';
import { stopCommands } from './waits/terminal.ts';

export async function run({ seed }: { seed: number }) {
  const folder = mkdtempSync(join(tmpdir(), 'sowlight-'));
  try {
    const inputs = makeInputs(folder, seed);
    for (const part of [timeCommands, timeLibrary, timeMqtt, timeApp, timeBrowserEdition])
      for (const input of inputs) await part(input);
    for (const part of [timeBoardCommands, timeClass]) await part(inputs[0]);
  } finally {
    await stopCommands();
    rmSync(folder, { recursive: true, force: true });
  }
}
