import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '../../../host/words/english.ts';
import { serve, visit } from '../../support/app/web.ts';
import { waitFor } from '../../support/cli/cli.ts';
import { makeBoardGame } from '../../support/table.ts';

async function served(options) {
  const game = await makeBoardGame({ lit: false });
  const server = await serve(game, options);
  onTestFinished(() => {
    server.stop();
    return game.close();
  });
  const tap = (hollow, { id, revision } = game.table.state) => ({
    type: 'play.tap',
    hollow,
    seen: { id, revision },
  });
  return { game, server, port: server.port, tap };
}

async function request(port, path, headers) {
  const [response] = await once(
    get({ host: '127.0.0.1', port, path, headers, agent: false }),
    'response',
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    body: (await response.toArray()).join(''),
  };
}

test('it serves the app under a content security policy, the state, and nothing else', async () => {
  const { port } = await served();
  const page = await request(port, '/');
  expect(page.body).toContain('<title>Sowlight</title>');
  expect(page.headers['content-security-policy']).toMatch(
    /^default-src 'self';.*frame-ancestors 'none'/,
  );
  expect(JSON.parse((await request(port, '/api/state')).body)).toMatchObject({
    south: [4, 4, 4, 4, 4, 4],
    ply: 0,
  });
  for (const path of ['/../host/cli/main.js', '/%2e%2e/package.json', '/%'])
    expect((await request(port, path)).status).toBe(404);
});

test.each([
  { host: 'example.org' },
  { host: 'localhost.example.org' },
  { origin: 'http://example.org' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
])('a request with %j is refused, on HTTP and WebSocket', async (headers) => {
  const { port } = await served();
  expect((await request(port, '/api/state', headers)).status).toBe(403);
  await expect(visit(port, { headers })).rejects.toFailWith('403');
});

test('on a LAN, only the token lets a visitor play', async () => {
  const { game, port, tap } = await served({
    exposure: { token: 'secret', names: () => ['pi.local'] },
  });
  for (const query of ['', '?token=guess']) {
    const watcher = await visit(port, { query, headers: { host: 'pi.local' } });
    expect(watcher.view.state.ply).toBe(0);
    for (const message of [tap(0), { type: 'games.list', limit: 1 }])
      expect(english((await watcher.ask(message)).reason)).toContain('only watch');
  }
  await (await visit(port, { query: '?token=secret' })).ask(tap(0));
  expect(game.plies).toBe(1);
});

test('a tap on a stale view is refused, not played', async () => {
  const { game, port, tap } = await served();
  const stale = tap(0);
  await game.press('S3');
  expect(await (await visit(port)).ask(stale)).toMatchObject({
    ok: false,
    reason: expect.toSay(/moved on/),
  });
  expect(game.plies).toBe(1);
});

test('a wrong message is refused, and a huge one or a flood ends the connection', async () => {
  const { game, port, tap } = await served();
  const page = await visit(port);
  for (const wrong of [tap(6), tap(0.5), { type: 'play.tap', hollow: 0 }, { type: 'constructor' }])
    expect((await page.ask(wrong)).ok).toBe(false);
  page.socket.send('x'.repeat(100_001));
  expect(await page.closed).toBe(1009);
  const flooder = await visit(port);
  for (let count = 0; count < 100; count++) flooder.socket.send('ping');
  expect([await flooder.closed, game.plies]).toEqual([1008, 0]);
});

test.each(['{', 'null', '{"t":"q","m":"constructor"}', '{"t":"q","m":{"toString":1}}'])(
  'a page that sends %s, which is no call, is hung up on',
  async (text) => {
    const { port, server } = await served();
    const page = await visit(port);
    page.socket.send(text);
    await page.closed;
    await waitFor(() => expect(server.pages.open).toBe(0));
  },
);

test('a reply that nobody asked for, and that is too deep to word, does not end the host', async () => {
  const { game, port, tap } = await served();
  const page = await visit(port);
  page.socket.send(`{"e":${'['.repeat(40_000)}${']'.repeat(40_000)}}`);
  await page.ask(tap(0));
  expect(game.plies).toBe(1);
});

test('a page that cannot keep up is dropped', async () => {
  const { server, port } = await served();
  let frame = 0;
  const huge = () => ({ pixels: new Array(20_000).fill(1e6 + frame++) });
  const welcome = vi.spyOn(server.pages, 'welcome');
  (await visit(port)).socket.pause();
  const [[channel]] = welcome.mock.calls;
  while (frame < 150) channel.send(JSON.stringify(huge()));
  await waitFor(() => expect(server.pages.open).toBe(0));
});

test("a page's refused command is shown where the terminal's is", async () => {
  const { game, port } = await served();
  const { id, revision } = game.table.state;
  const reply = await (await visit(port)).ask({
    type: 'play.command',
    command: 'undo',
    seen: { id, revision },
  });
  expect(reply.reason).toSay('There is no move to take back.');
  expect(game.controls.scene.interaction.refusal.reason).toEqual(reply.reason);
});

test('a page is handed the pits that may be played, and no finished sentence', async () => {
  const { game, port } = await served();
  await game.press('S3');
  game.clock.advance(3000);
  const { view } = await visit(port);
  expect(view.playable).toEqual([0, 1, 3, 4, 5]);
  expect(view.news).toEqual({
    code: 'sows-again',
    values: expect.objectContaining({ pit: 3, seeds: 4 }),
  });
  expect(view.prompt).toSay("Player 1's turn.");
});

const PROXIED = {
  token: 'secret',
  names: () => [],
  publicAddress: new URL('https://example.org:8443/games/'),
};

test.each([{}, { host: 'example.org' }, { host: 'Example.org:8443' }])(
  'behind a proxy that sends %j, only the token lets a visitor play',
  async (sent) => {
    const { port } = await served({ exposure: PROXIED });
    const headers = { ...sent, origin: 'https://example.org:8443' };
    const controls = async (options) => (await visit(port, options)).abilities.control;
    expect(await controls({ headers, query: '?token=secret' })).toBe(true);
    expect(await controls({ headers })).toBe(false);
    expect(await controls({ headers: sent })).toBe(false);
  },
);

test.each([
  { host: 'example.com' },
  { host: 'example.com', origin: 'https://example.org:8443' },
  { host: 'example.org:8443', origin: 'http://example.org:8443' },
  { origin: 'https://example.org' },
  { origin: 'https://example.com', 'x-forwarded-host': 'example.com' },
])('behind a proxy, a request with %j is refused even with the token', async (headers) => {
  const { port } = await served({ exposure: PROXIED });
  expect((await request(port, '/', headers)).status).toBe(403);
  await expect(visit(port, { headers, query: '?token=secret' })).rejects.toFailWith('403');
});

test('the public path may be left on a request or taken off, and gets its last slash', async () => {
  const { port } = await served({ exposure: PROXIED });
  for (const path of ['/', '/games/', '/api/state', '/games/api/state', '/games/icon.svg'])
    expect((await request(port, path)).status).toBe(200);
  expect((await request(port, '/gamesx/')).status).toBe(404);
  expect((await request(port, '/games?token=a')).headers.location).toBe('/games/?token=a');
  expect((await request(port, '/')).headers['content-security-policy']).toContain(
    ' wss://example.org:8443;',
  );
});
