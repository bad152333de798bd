import { expect, test } from 'vitest';
import { actionOf } from '../../host/engine/index.ts';
import { formatInvite, parseInvite } from '../../host/mqtt/invite.ts';
import { seal } from '../../host/mqtt/seal.ts';
import { TWO_HUMANS } from '../../host/table/opening.ts';
import { ownSide } from '../../host/table/table.ts';
import { KEY, makeNetwork, WITH_GUEST } from '../support/mqtt/two-hosts.ts';

const UNDO = { type: 'undo' };

function seated(options = {}) {
  const net = makeNetwork({ seats: WITH_GUEST, ...options });
  const guest = net.startGuest();
  return { ...net, guest, moves: () => net.table.state.game.plies.map(actionOf) };
}

test('each end moves for its own seat only, and the seat follows its player through a swap', async () => {
  const { table, guest, send, moves } = seated({ rules: { pie: true } });
  expect(await send(guest.table, 1)).toEqual({
    ok: false,
    reason: expect.toSay("It is Player 1's turn."),
  });
  await send(table, 1);
  expect((await send(table, { type: 'swap' })).ok).toBe(false);
  await send(guest.table, { type: 'swap' });
  expect([ownSide(table.state), ownSide(guest.table.state)]).toEqual(['north', 'south']);
  await send(table, 1);
  await send(guest.table, 2);
  expect(moves()).toEqual([1, 'swap', 1, 2]);
});

test('a takeback needs both players, and a move declines it', async () => {
  const { table, guest, send, moves } = seated();
  for (const command of [1, UNDO, UNDO]) await send(table, command);
  expect([moves(), guest.table.state.request.by]).toEqual([[1], 1]);
  await send(guest.table, 1);
  await send(guest.table, UNDO);
  expect(moves()).toEqual([1, 1]);
  await send(table, UNDO);
  expect(moves()).toEqual([1]);
});

test('a new game needs both players, and has the rules that were asked for', async () => {
  const { table, guest, send } = seated();
  const { id, game } = table.state;
  await send(guest.table, { type: 'new', setup: { rules: { ...game.rules, seeds: 6 } } });
  expect(table.state.id).toBe(id);
  await send(table, { type: 'new' });
  expect(guest.table.state.game.rules.seeds).toBe(6);
});

test('a command is answered only once its effect can be seen', async () => {
  const { broker, clock, guest } = seated({ first: 'north' });
  broker.delayOf = (topic) => (topic.endsWith('state') ? 9 : 1);
  const revision = guest.table
    .send({ type: 'move', pit: 3 }, { via: 'board' })
    .then(() => guest.table.state.revision);
  await clock.run(20);
  expect(await revision).toBe(1);
});

test('someone who reads every topic cannot move for the guest, even with control on', async () => {
  const { broker, clock, table, guest, send, moves } = seated({ first: 'north', control: true });
  await send(guest.table, 3);
  const { topic, payload } = broker.sent('command').at(-1);
  const next = { ...JSON.parse(payload), pit: 1, revision: table.state.revision, count: 99 };
  const { seals, ...unsealed } = next;
  const appended = `${payload.slice(0, -1)},"pit":1,"revision":1,"count":99}`;
  for (const forgery of [
    payload,
    JSON.stringify(next),
    JSON.stringify(unsealed),
    appended,
    seal(topic, unsealed, new Map([[2, 'guess']])),
  ]) {
    broker.publish(topic, forgery);
  }
  clock.advance(20);
  expect(moves()).toEqual([3]);
  expect(JSON.stringify(broker.log)).not.toContain(KEY);
});

test('a replay of all that a guest ever sent neither asks again nor passes for its presence', async () => {
  const { broker, clock, table, guest, host, startHost, send } = seated();
  await send(table, 1);
  await send(guest.table, UNDO);
  guest.stop();
  clock.advance(20);
  const recording = broker.sent('command').slice(0, -1);
  for (const restart of [false, true]) {
    if (restart) host.stop();
    if (restart) startHost();
    for (const { topic, payload } of recording) broker.publish(topic, payload);
    clock.advance(20);
    expect(table.state.away).toEqual([2]);
  }
});

test('a guest believes neither an altered state nor an old one, also after its own restart', async () => {
  const { broker, clock, table, guest, host, startGuest, send } = seated();
  await send(table, 3);
  const recording = broker.sent('state');
  await send(table, 1);
  host.stop();
  const { topic, payload } = broker.sent('state').at(-1);
  const fresh = startGuest();
  for (const old of recording) broker.publish(topic, old.payload, { retain: true });
  broker.publish(
    topic,
    payload.replace(/"serial":\d+/, '"serial":999').replace('"revision":2', '"revision":7'),
  );
  clock.advance(20);
  expect([guest.table.state.revision, fresh.table]).toEqual([2, undefined]);
});

test('a flood does not crowd the guest out', async () => {
  const { broker, guest, send, moves } = seated({ first: 'north', control: true });
  for (let count = 0; count < 1000; count++) broker.publish('sowlight/t/command', '{}');
  await send(guest.table, 1);
  expect(moves()).toEqual([1]);
});

test('each end sees the other go and come back, and the game goes on', async () => {
  const { clock, table, guest, host, startHost, send, moves } = seated();
  host.stop();
  host.bus.setConnected(false);
  clock.advance(6000);
  expect(guest.table.state.away).toEqual([1]);
  await send(table, 1);
  startHost();
  clock.advance(2000);
  await send(guest.table, 1);
  expect([moves(), guest.table.state.away]).toEqual([[1, 1], []]);

  guest.bus.setConnected(false);
  clock.advance(6000);
  expect(table.state.away).toEqual([2]);
  guest.bus.setConnected(true);
  clock.advance(20);
  expect([table.state.away, guest.table.state.away]).toEqual([[], []]);
});

test('a state that was lost on its way is sent again', async () => {
  const { broker, clock, table, guest, send } = seated();
  broker.delayOf = () => undefined;
  await send(table, 1);
  broker.delayOf = () => 1;
  clock.advance(2000);
  expect(guest.table.state.revision).toBe(1);
});

test('a void invite is told so', () => {
  const { startGuest, said } = makeNetwork({ seats: WITH_GUEST });
  expect(startGuest('f'.repeat(32)).table).toBeUndefined();
  expect(said).toEqual([expect.stringContaining('does not know this invite')]);
});

test("the lights mark the player's own row, a request, and an absent player", async () => {
  const { clock, table, host, send, joinOnBoard } = makeNetwork({ seats: WITH_GUEST });
  const board = await joinOnBoard();
  expect([board.glow('N7').tone, board.glow('S7').tone]).toEqual(['hand', 'south']);
  for (const command of [1, UNDO]) await send(table, command);
  board.clock.advance(3000);
  expect(['N1', 'N2', 'N3'].map((pit) => board.glow(pit).tone)).toEqual(['good', 'good', 'north']);
  host.stop();
  clock.advance(6000);
  expect([1, 2, 3, 4, 5, 6].filter((pit) => board.glow(`S${pit}`).level > 0)).toHaveLength(1);
});

test("with real seeds, the guest's own move needs no second press and the host's does", async () => {
  const { clock, table, send, joinOnBoard } = makeNetwork({ seats: WITH_GUEST, first: 'north' });
  const board = await joinOnBoard({ pieces: 'seeds' });
  await board.press('N1');
  await clock.run(20);
  expect(board.activity.chore.type).toBe('steps');
  await board.press('N1');
  await send(table, 1);
  expect(board.activity.chore).toMatchObject({ type: 'call', hollow: 0 });
});

test('an invite survives being written and read, and half of one is refused', () => {
  const invite = { url: 'wss://example.org:8443/mqtt', table: 'küche.2', player: 2, key: KEY };
  expect(parseInvite(` ${formatInvite(invite)}\r\n`)).toEqual(invite);
  expect(() => parseInvite(formatInvite(invite).slice(0, -1))).toFailWith('not a whole invite');
  expect(() => parseInvite(formatInvite({ ...invite, table: 'a/#' }))).toFailWith(
    'not a whole invite',
  );
});

test.each([
  ['at once', []],
  ['after a game with no guest', [TWO_HUMANS]],
])(
  'a guest who is moved to the other side %s plays there on the same invite',
  async (_, between) => {
    const { table, guest, send, moves } = seated();
    const crossed = { south: { ...TWO_HUMANS.south, kind: 'remote' }, north: TWO_HUMANS.north };
    for (const seats of [...between, crossed]) {
      await send(table, { type: 'new', setup: { seats } });
      if (table.state.request) await send(guest.table, { type: 'new' });
    }
    await send(guest.table, 3);
    expect([moves(), ownSide(guest.table.state)]).toEqual([[3], 'south']);
  },
);
