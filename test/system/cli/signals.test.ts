import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Simulator } from '../../../host/library/sim.ts';
import { runCli, startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { sharedTime } from '../../support/cli/shared-time.ts';
import { startMosquitto } from '../../support/mqtt/mosquitto.ts';

test.each(['SIGINT', 'SIGTERM'])(
  '%s leaves the lights calm, the table offline and the game saved',
  async (signal) => {
    const home = tempFolder();
    const broker = await startMosquitto({});
    onTestFinished(() => broker.close());
    const { clock, env, offer } = sharedTime();
    const simulator = new Simulator({ clock });
    simulator.start();
    await offer(simulator.cable, join(home, 'port'));
    const liveTables = () => runCli(['watch', '--json', '--mqtt', broker.url]).states.length;

    const host = startCli(
      ['play', '--json', '--first', 'south', '--port', join(home, 'port'), '--mqtt', broker.url],
      { home, env },
    );
    await host.until(({ board }) => board === 'connected');
    simulator.tap(0);
    await host.until(({ ply }) => ply === 1);
    const stoppedAt = simulator.elapsedMs;
    expect(await host.stop(signal)).toBe(0);
    await waitFor(() =>
      expect(simulator.pixels.filter((pixel, light) => light % 7 !== 6 && pixel)).toEqual([]),
    );
    // By the board's clock, sooner than it would have given up on a silent host.
    expect(simulator.elapsedMs - stoppedAt).toBeLessThan(2000);
    expect(liveTables()).toBe(0);
    expect(runCli(['replay', 'last', '--json'], { home }).states).toMatchObject([{ ply: 1 }]);
  },
);
