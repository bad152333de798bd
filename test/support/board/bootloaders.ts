import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Clock } from '../../../host/base/clock.ts';
import { flashImage } from '../../../host/board/hex.ts';
import { PINS } from '../../../host/board/wiring.ts';
import { Cable } from '../../../sim/cable.ts';
import { Chip } from '../../../sim/chip/chip.ts';
import { ATMEGA328P, CYCLES_PER_MS } from '../../../sim/chip/model.ts';
import { Runner } from '../../../sim/runner.ts';
import { tempFolder } from '../cli/cli.ts';

/** From Debian's arduino-core-avr. */
const SOURCES = '/usr/share/arduino/hardware/arduino/avr/bootloaders';
/** What the Uno's and the Nano's fuses ask for. */
const START_UP_MS = 65;

/**
 * optiboot with its stock blinking, during which it reads nothing. Debian's compiler makes that
 * 532 bytes, so it gets a boot section of 1 KB in place of 512 bytes.
 */
export function optiboot({ baudRate = 115_200, chip = 'atmega328p' } = {}) {
  const file = join(tempFolder(), 'optiboot');
  const address = chip === 'atmega168' ? 0x3c00 : 0x7c00;
  const section = (name, start) => `-Wl,--section-start=${name}=0x${start.toString(16)}`;
  execFileSync('avr-gcc', [
    ...['-Os', '-fno-inline-small-functions', '-fno-split-wide-types', '-w', `-mmcu=${chip}`],
    ...['-DF_CPU=16000000L', '-DLED_START_FLASHES=3', `-DBAUD_RATE=${baudRate}`],
    ...['-nostartfiles', '-nostdlib', '-Wl,--relax'],
    ...[section('.text', address), section('.version', address + 0x3fe)],
    ...['-o', `${file}.elf`, join(SOURCES, 'optiboot', 'optiboot.c')],
  ]);
  execFileSync('avr-objcopy', ['-j', '.text', '-O', 'ihex', `${file}.elf`, `${file}.hex`]);
  return { address, hex: readFileSync(`${file}.hex`, 'utf8') };
}

/** The old Nano's bootloader, which speaks at 57600 baud. */
export function atmegaBoot() {
  const file = join(SOURCES, 'atmega', 'ATmegaBOOT_168_atmega328.hex');
  return { address: 0x7800, hex: readFileSync(file, 'utf8') };
}

/** A running Arduino with a real bootloader, which DTR resets unless `autoReset` is off. */
export function arduino(clock: Clock, bootloader, { program = [], autoReset = true } = {}) {
  const flash = flashImage(bootloader.hex, ATMEGA328P.flashBytes);
  flash.set(program);
  const chip = new Chip(ATMEGA328P, flash, bootloader.address);
  const runner = new Runner(chip, clock);
  const reset = (cause) => runner.act(0, () => chip.reset(cause, START_UP_MS * CYCLES_PER_MS));
  const cable = new Cable(chip, runner, () => autoReset && reset('external'));
  reset('power');
  runner.start();
  onTestFinished(() => runner.stop());
  return {
    flash,
    chip,
    connector: cable,
    pressReset: () => reset('external'),
    unplug() {
      cable.unplug(false);
      chip.powerOff();
    },
    plug() {
      cable.plugged = true;
      reset('power');
    },
    tap: (input: number) =>
      runner.act(0, () => {
        chip.pins.drive(PINS.inputs[input], 'low');
        chip.after(80 * CYCLES_PER_MS, () => chip.pins.drive(PINS.inputs[input], 'open'));
      }),
  };
}
