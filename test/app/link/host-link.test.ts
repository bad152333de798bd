import { expect, test } from 'vitest';
import { HostLink } from '../../../host/app/link/host-link.ts';
import { verbatim } from '../../../host/base/phrase.ts';
import { Signal } from '../../../host/base/signal.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { english } from '../../../host/words/english.ts';

const NO = verbatim('Not now.');

/** `connect` gives the link a new channel, and returns the host's end of it. */
const timers = new ManualClock();

function setUp() {
  let opened: (channel: Channel) => void;
  const link = new HostLink(
    (listener) => {
      opened = listener;
    },
    { now: () => 400, after: (ms, action) => timers.after(ms, action) },
  );
  const connect = () => {
    const [received, closed, requests] = [new Signal(), new Signal(), []];
    const close = () => closed.emit();
    opened({ received, closed, close, send: (text) => requests.push(JSON.parse(text)) });
    const send = (message) => received.emit(JSON.stringify(message));
    send({ type: 'abilities', abilities: { control: true } });
    return {
      requests,
      send,
      close,
      show: (revision) => send({ type: 'view', view: { state: { revision }, now: 1000 } }),
      refuse: () => send({ type: 'reply', id: requests.at(-1).id, ok: false, reason: NO }),
    };
  };
  return { link, connect };
}

test('it holds what the host last sent, and the difference between the two clocks', () => {
  const { link, connect } = setUp();
  expect(link.online.value).toBe(false);
  const host = connect();
  host.show(3);
  host.send({ type: 'lights', pixels: [1, 2] });
  expect(link.online.value).toBe(true);
  expect(link.abilities.value).toEqual({ control: true });
  expect(link.view.value).toMatchObject({ state: { revision: 3 }, offset: 600 });
  expect(link.lights.value).toEqual([1, 2]);
});

test('replies and progress find their own requests, in whatever order they come', async () => {
  const { link, connect } = setUp();
  const host = connect();
  const shares = [];
  const slow = link.ask('review', { game: 'a' }, (share) => shares.push(share));
  const quick = link.ask('games', { limit: 2 });
  expect(host.requests).toMatchObject([
    { type: 'review', game: 'a' },
    { type: 'games', limit: 2 },
  ]);
  const [first, second] = host.requests.map(({ id }) => id);
  host.send({ type: 'reply', id: 0, ok: true, value: 'for a ping' });
  host.send({ type: 'progress', id: first, share: 0.5 });
  host.send({ type: 'reply', id: second, ok: true, value: 'games' });
  host.send({ type: 'reply', id: first, ok: true, value: 'review' });
  expect([await slow, await quick, shares]).toEqual(['review', 'games', [0.5]]);
});

test("a refused question fails with the host's reason, and is left to its asker to show", async () => {
  const { link, connect } = setUp();
  const host = connect();
  const answer = link.ask('game', { game: 'a' });
  host.refuse();
  await expect(answer).rejects.toFailWith('Not now.');
  expect(link.trouble.value).toBeUndefined();
});

test('a refused command is the trouble until the game moves on', async () => {
  const { link, connect } = setUp();
  const host = connect();
  host.show(1);
  const done = link.tell('command', { command: 'undo' });
  host.refuse();
  expect(await done).toBe(false);
  host.show(1);
  expect(link.trouble.value).toEqual(NO);
  host.show(2);
  expect(link.trouble.value).toBeUndefined();
});

test('the next command clears the trouble', async () => {
  const { link, connect } = setUp();
  await link.tell('hint', {});
  expect(english(link.trouble.value)).toBe('The host is out of reach just now.');
  const host = connect();
  const done = link.tell('hint', {});
  host.send({ type: 'reply', id: host.requests[0].id, ok: true });
  expect([await done, link.trouble.value]).toEqual([true, undefined]);
});

test('when the channel closes, requests fail, the view stays, and nothing is sent late', async () => {
  const { link, connect } = setUp();
  const host = connect();
  host.show(1);
  const unanswered = link.ask('tap', { hollow: 0 });
  host.close();
  await expect(unanswered).rejects.toFailWith('The host went out of reach.');
  await expect(link.ask('tap', { hollow: 1 })).rejects.toFailWith('out of reach just now');
  expect([link.online.value, link.view.value.state.revision]).toEqual([false, 1]);
  expect(connect().requests).toEqual([]);
  expect([link.online.value, host.requests.length]).toEqual([true, 1]);
});

test('a feed is followed on each new channel until it is cancelled', () => {
  const { link, connect } = setUp();
  const heard = [];
  link.messages.subscribe(({ type }) => heard.push(type));
  const cancel = link.follow('wall');
  connect().close();
  const host = connect();
  host.send({ type: 'wall', tables: [] });
  cancel();
  host.close();
  expect(heard.at(-1)).toBe('wall');
  expect(host.requests).toMatchObject([
    { type: 'follow', feed: 'wall', on: true },
    { type: 'follow', feed: 'wall', on: false },
  ]);
  expect(connect().requests).toEqual([]);
});
