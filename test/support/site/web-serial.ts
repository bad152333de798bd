// Debian's Chromium, whose own Web Serial finds an emulated board on a pseudo-terminal.
import { execFileSync } from 'node:child_process';
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import type { ControlledPort } from '../../../host/board/port.ts';
import { offerOnPty, type PtyOffer } from '../../../host/node/pty.ts';
import { tempFolder } from '../cli/cli.ts';
import { buildNative } from '../firmware/native.ts';

const UNO = { name: 'Uno', vendor_id: 0x2341, product_id: 0x43, serial_number: 'EMULATED' };
const BLOCK = 2;

/** What the browser sees in place of the system's lists of ports, in a mount namespace of its own. */
const LISTS = {
  class: '/sys/class/tty',
  devices: '/sys/devices/virtual/tty',
  drivers: '/proc/tty/drivers',
};

/** A USB socket with a board's cable in it. Opening the port or raising DTR resets the board. */
export async function usbSocket(cable) {
  const folder = tempFolder();
  const pty = join(folder, 'port');
  const dtr = join(folder, 'dtr');
  let port: ControlledPort;
  let offer: PtyOffer;
  writeFileSync(dtr, '');
  const watcher = watch(dtr, () => {
    void port.setControlLines(false);
    void port.setControlLines(true);
  });
  const socket = {
    folder,
    env: { ADAPTER_PTY: pty, ADAPTER_DTR: dtr },
    async plug() {
      offer = await offerOnPty({ open: async (rate) => (port = await cable.open(rate)) }, pty);
    },
    unplug: () => offer.close(),
    /** Takes the port once it is free, as a serial monitor would. Gives the function that lets go of it. */
    occupy() {
      const file = openSync(pty, constants.O_RDWR | constants.O_NOCTTY);
      execFileSync('flock', ['0'], { stdio: [file], timeout: 30_000 });
      return () => closeSync(file);
    },
  };
  await socket.plug();
  onTestFinished(() => {
    watcher.close();
    return socket.unplug();
  });
  return socket;
}

/**
 * A browser with one profile, in which the page at `url` has been granted the socket's port. Nobody
 * can answer a headless browser's chooser, so a script does. With `blocked`, the settings allow no
 * serial ports, and the browser's own chooser refuses.
 */
export function chromiumAt({ folder, env }, url: string, { blocked = false } = {}) {
  const put = (name, text, mode = 0o644) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode });
  };
  const udev = {
    MAJOR: 188,
    MINOR: 0,
    DEVNAME: 'ttyUSB0',
    ID_VENDOR_ID: '2341',
    ID_MODEL_ID: '0043',
    ID_MODEL_ENC: UNO.name,
    ID_SERIAL_SHORT: UNO.serial_number,
  };
  put(
    'devices/ttyUSB0/uevent',
    Object.entries(udev)
      .map((pair) => `${pair.join('=')}\n`)
      .join(''),
  );
  put('drivers', 'usbserial /dev/ttyUSB 188 0-511 serial\n');
  mkdirSync(join(folder, 'class'));
  symlinkSync('../../devices/virtual/tty/ttyUSB0', join(folder, 'class/ttyUSB0'));
  symlinkSync('../../../../class/tty', join(folder, 'devices/ttyUSB0/subsystem'));

  const site = url.startsWith('file:') ? 'file:///*' : new URL(url).origin;
  const grants = { [`${site},*`]: { setting: { 'chosen-objects': [UNO] } } };
  const profile = blocked
    ? { default_content_setting_values: { serial_guard: BLOCK } }
    : { content_settings: { exceptions: { serial_chooser_data: grants } } };
  put('profile/Default/Preferences', JSON.stringify({ profile }));

  const shim = buildNative('usb-adapter', folder, ['-shared', '-fPIC']);
  const inside = [
    ...Object.entries(LISTS).map(([name, path]) => `mount --bind ${folder}/${name} ${path}`),
    `SYSTEMD_DEVICE_VERIFY_SYSFS=0 LD_PRELOAD=${shim} exec chromium "$@"`,
  ].join(' && ');
  put('chromium', `#!/bin/sh\nexec unshare -Urm sh -c '${inside}' sh "$@"\n`, 0o755);

  return {
    async newContext(options) {
      const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
        executablePath: join(folder, 'chromium'),
        args: ['--disable-gpu', '--disable-quic'],
        env: { ...process.env, ...env },
        ...options,
      });
      if (!blocked) await context.addInitScript(answerChooser);
      return context;
    },
  };
}

/** Runs in each page, the blank one that a tab starts with included. */
function answerChooser() {
  const { serial } = navigator;
  if (serial) serial.requestPort = async () => (await serial.getPorts())[0];
}
