// Firefox over WebDriver BiDi, and WebKit over WebDriver. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { tempFolder, waitFor } from '../cli/cli.ts';
import { freePort } from '../mqtt/mosquitto.ts';

const STARTING_MS = 90_000;

/** It has a process group of its own, so that its helpers end with it. `said` is all its output. */
async function startProgram(program, args, home, env = {}) {
  const child = spawn(program, args, {
    detached: true,
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, ...env },
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const started = { said: '' };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      started.said += text;
    });
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGTERM');
    await exited;
  });
  return started;
}

/** The port of a server that hangs up on everyone. As a proxy, it keeps a browser off the network. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Both protocols spell a click alike. */
const clickAt = ({ x, y }) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

export async function openFirefox() {
  const home = tempFolder();
  const port = await deadEnd();
  // Firefox asks for things before a session could name a proxy. Loopback never goes through one.
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'app.normandy.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'datareporting.healthreport.uploadEnabled': false,
  };
  writeFileSync(
    join(home, 'user.js'),
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
      .join(''),
  );
  const firefox = await startProgram(
    'firefox-esr',
    ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0', 'about:blank'],
    home,
    { MOZ_CRASHREPORTER_DISABLE: '1' },
  );
  const address = await waitFor(() => /listening on (ws:\S+)\n/.exec(firefox.said)[1], STARTING_MS);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');

  let lastId = 0;
  async function ask(method, params) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [text] of on(socket, 'message', { close: ['close'] })) {
      const answer = JSON.parse(text);
      if (answer.id !== id) continue;
      if (answer.error) throw new Error(`${method}: ${answer.message}`);
      return answer.result;
    }
    throw new Error(`Firefox has gone.\n${firefox.said}`);
  }
  await ask('session.new', { capabilities: {} });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.setViewport', { context, viewport: { width: 1280, height: 720 } });
  return {
    goto: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => ask('browsingContext.reload', { context, wait: 'complete' }),
    click: (point) => ask('input.performActions', { context, actions: clickAt(point) }),
    async evaluate(action, ...args) {
      const { result, exceptionDetails } = await ask('script.evaluate', {
        expression: `JSON.stringify((${action})(...${JSON.stringify(args)}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}

export async function openWebKit() {
  const home = tempFolder();
  const screen = await startProgram(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'],
    home,
  );
  const display = await waitFor(() => /^(\d+)\n/m.exec(screen.said)[1], STARTING_MS);
  const nowhere = `127.0.0.1:${await deadEnd()}`;
  const proxy = {
    proxyType: 'manual',
    httpProxy: nowhere,
    sslProxy: nowhere,
    noProxy: ['127.0.0.1'],
  };
  // The driver cannot choose a port and say which.
  const port = await freePort();
  await startProgram('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], home, {
    DISPLAY: `:${display}`,
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });

  async function ask(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && {
        method: 'POST',
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(STARTING_MS),
      },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await waitFor(() => ask('status'), STARTING_MS);
  // Left to itself, the driver waits for ever for a page to load after a click on a link to a #.
  const alwaysMatch = { proxy, pageLoadStrategy: 'none' };
  const { sessionId } = await ask('session', { capabilities: { alwaysMatch } });
  const inSession = (path, body) => ask(`session/${sessionId}/${path}`, body);
  const evaluate = (action, ...args) =>
    inSession('execute/sync', { script: `return (${action})(...arguments)`, args });
  async function load(path, body) {
    await evaluate(() => (window.isOld = true));
    await inSession(path, body);
    await waitFor(async () => {
      if (await evaluate(() => window.isOld || document.readyState !== 'complete'))
        throw new Error('The page has not loaded.');
    }, STARTING_MS);
  }
  return {
    goto: (url) => load('url', { url }),
    reload: () => load('refresh', {}),
    click: (point) => inSession('actions', { actions: clickAt(point) }),
    evaluate,
  };
}
