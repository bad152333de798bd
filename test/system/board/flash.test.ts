import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../../host/library/sim.ts';

import { arduino, atmegaBoot, optiboot } from '../../support/board/bootloaders.ts';
import { FIRMWARE, FOREIGN, holds, runFlash } from '../../support/board/flashing.ts';
import { startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { sharedTime } from '../../support/cli/shared-time.ts';

import { openTerminal } from '../../support/cli/tmux.ts';

describe('on a cable whose DTR resets the board', () => {
  function bench(bootloader, options) {
    const clock = new ManualClock();
    const board = arduino(clock, bootloader, options);
    return { clock, board, flash: (options) => runFlash(board.connector, clock, options) };
  }

  test.each([
    ['optiboot, which the first rate has confused,', () => optiboot({ baudRate: 57_600 })],
    ["an old Nano's ATmegaBOOT", atmegaBoot],
  ])('%s is found at 57600 baud, and waits while a person thinks', async (_, bootloader) => {
    const { clock, board, flash } = bench(bootloader(), { program: FOREIGN });
    const mayReplace = () => new Promise((resolve) => clock.after(1600, () => resolve(true)));
    const run = await flash({ mayReplace });
    expect(run).toMatchObject({ error: undefined, asked: 1 });
    expect(run.said.at(-1)).toBe('Found an ATmega328P at 57600 baud, with other firmware.');
    expect(holds(board.flash, FIRMWARE)).toBe(true);
  });

  test('another chip is named, and left as it was', async () => {
    const { board, flash } = bench(optiboot({ chip: 'atmega168' }), { program: FOREIGN });
    const run = await flash({ mayReplace: async () => true });
    expect(run.error).toMatch(/has an ATmega168 \(signature 1E9406\), so nothing was written/);
    expect(holds(board.flash, FOREIGN)).toBe(true);
    // On a real chip, a byte too many during the blinking would have ended optiboot.
    expect(board.chip.overruns).toBe(0);
  });

  test('a bit that does not hold fails the read-back, and the faulty copy never runs', async () => {
    const { clock, board, flash } = bench(optiboot());
    const address = FIRMWARE.length - 200;
    const onProgress = () => {
      board.flash[address] = FIRMWARE[address] ^ 0x04;
    };
    const run = await flash({ onProgress });
    expect(run.error).toContain(`differs from the firmware at address 0x${address.toString(16)}`);
    const sent = [];
    board.chip.sent.subscribe((byte) => sent.push(byte));
    board.unplug();
    board.plug();
    await clock.run(300);
    expect(sent).toEqual([]);
  });
});

describe('through the command line, on a pseudo-terminal', () => {
  /** socat passes no baud rate on, so it is read from the terminal before each greeting. */
  async function offered(bootloader, program) {
    const home = tempFolder();
    const path = join(home, 'port');
    const { clock, env, offer } = sharedTime();
    const board = arduino(clock, bootloader, { program, autoReset: false });
    const open = async (baudRate) => {
      const port = await board.connector.open(baudRate);
      const { write } = port;
      let greeting: string | undefined;
      port.write = (bytes) => {
        const start = bytes.toString('latin1', 0, 2);
        if (start === '0 ' || (start === '>?' && greeting !== start)) {
          greeting = start;
          void port.setBaudRate(Number(execFileSync('stty', ['-F', path, 'speed'])));
        }
        return write(bytes);
      };
      return port;
    };
    await offer({ open }, path);

    /** Runs the command, with a person who presses reset when told to. */
    const flash = (...flags) => {
      const cli = startCli(['flash', ...flags], { home, env });
      cli.child.stderr.on('data', (text) => text.includes('reset button') && board.pressReset());
      return cli;
    };
    return { home, env, path, board, flash };
  }

  test('foreign firmware takes --yes, an interrupted run does not, and the board then plays', async () => {
    const { home, env, path, board, flash } = await offered(optiboot(), FOREIGN);
    const refused = flash('--port', path);
    expect(await refused.exited).toBe(2);
    expect(refused.stderr).toMatch(/nothing was written\. Add --yes to replace it\.\n$/);
    expect(holds(board.flash, FOREIGN)).toBe(true);

    const interrupted = flash('--port', path, '--yes');
    await waitFor(() => expect(interrupted.stderr).toContain('Writing 25%'));
    expect(await interrupted.stop('SIGINT')).toBe(1);
    expect(interrupted.stderr).toMatch(/Run the same command again to finish\.\n$/);

    const again = flash('--port', path);
    expect(await again.exited, again.stderr).toBe(0);
    expect(again.stderr).toContain('at 115200 baud, with an unfinished copy');
    expect(again.stderr).toMatch(/\nReading back 75%\nReading back 100%\n$/);
    expect(again.stdout).toMatch(/runs Sowlight's firmware \d+\.\d+\.\d+/);
    expect(holds(board.flash, FIRMWARE)).toBe(true);

    // With no --port, since the board that was flashed is remembered.
    const play = startCli(['play', '--json', '--first', 'south'], { home, env });
    await play.until((state) => state.board === 'connected');
    board.tap(2);
    expect((await play.until((state) => state.ply === 1)).south).toEqual([4, 4, 0, 5, 5, 5]);
  });

  test("in a terminal, a 57600 baud board at the settings' port is found, asked about and flashed", async () => {
    const { home, env, path, board } = await offered(optiboot({ baudRate: 57_600 }), FOREIGN);
    writeFileSync(join(home, 'settings.txt'), `board port: ${path}\n`);
    const terminal = openTerminal({ home, env });
    const { shows } = terminal;
    terminal.run('sowlight flash');
    await shows('reset button again (trying 57600 baud)');
    board.pressReset();
    await shows('Replace it?');
    terminal.run(' Yes');
    await shows('Next: sowlight');
    expect(terminal.text()).toMatch(/\nWriting +\[#+\] 100%\nReading back \[#+\] 100%\nThe board/);
    expect(holds(board.flash, FIRMWARE)).toBe(true);
  });
});
