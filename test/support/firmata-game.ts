import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FIRMATA_BAUD_RATE, firmataLayout } from '../../host/board/firmata/layout.ts';
import { offerOnPty } from '../../host/node/pty.ts';
import { realTime } from '../../host/node/real-time.ts';
import { FirmataSimulator } from '../../sim/firmata-simulator.ts';
import { playOn } from './host-process.ts';
import { standardFirmata } from './standard-firmata.ts';

/**
 * Stock StandardFirmata in this process, on a pseudo-terminal. It is slow to start, so one board
 * can serve one `sowlight play --firmata` after another.
 */
export async function withFirmataGame(chip, use) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const path = join(home, 'port');
  const simulator = new FirmataSimulator({
    hex: standardFirmata(chip),
    layout: firmataLayout(chip),
    clock: realTime,
  });
  const connector = { open: () => simulator.cable.open(FIRMATA_BAUD_RATE) };
  let offer = await offerOnPty(connector, path);
  let host: ReturnType<typeof playOn> | undefined;
  simulator.start();

  const game = {
    simulator,
    get states() {
      return host.states;
    },
    get state() {
      return host.states.at(-1);
    },
    /** Starts a new game in a new process, and waits until that has found the board. */
    play(...flags: string[]) {
      host = playOn(path, home, ['--firmata', chip, ...flags]);
      return host.connected();
    },
    quit: () => host?.quit(),
    until: (condition: () => boolean) => host.until(condition),
    connected: () => host.connected(),
    /** Waits for `ms` of the board's time. */
    elapse(ms: number) {
      const end = simulator.elapsedMs + ms;
      return game.until(() => simulator.elapsedMs >= end);
    },
    async unplug() {
      simulator.unplug();
      await offer.close();
    },
    async plug() {
      simulator.plug();
      offer = await offerOnPty(connector, path);
    },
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
