import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FIRMATA_BAUD_RATE, firmataLayout } from '../../../host/board/firmata/layout.ts';

import { FirmataSimulator } from '../../../sim/firmata-simulator.ts';
import { playOn, REAL_TIME } from '../cli/host-process.ts';
import { standardFirmata } from './standard-firmata.ts';

/**
 * Stock StandardFirmata in this process, on a pseudo-terminal. It is slow to start, so one board
 * can serve one `sowlight play --firmata` after another.
 */
export async function withFirmataGame(chip, use, time = REAL_TIME) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const path = join(home, 'port');
  const simulator = new FirmataSimulator({
    hex: standardFirmata(chip),
    layout: firmataLayout(chip),
    clock: time.clock,
  });
  const connector = { open: () => simulator.cable.open(FIRMATA_BAUD_RATE) };
  const offer = await time.offer(connector, path);
  let host: ReturnType<typeof playOn> | undefined;
  simulator.start();

  const game = {
    simulator,

    get state() {
      return host.states.at(-1);
    },
    /** Starts a new game in a new process, and waits until that has found the board. */
    play(...flags: string[]) {
      host = playOn(path, home, ['--firmata', chip, ...flags], time.env);
      return host.connected();
    },
    quit: () => host?.quit(),
    until: (condition: () => boolean) => host.until(condition),
    type: (line: string) => host.type(line),
  };
  try {
    return await use(game);
  } finally {
    await game.quit();
    await offer.close();
    simulator.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
