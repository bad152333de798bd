import { expect, test } from 'vitest';
import { Exchange } from '../../../host/board/serial/exchange.ts';
import { freshHealth } from '../../../host/board/serial/wire.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';

/** A command in flight, whose timeout has just fired 50 ms late. */
function afterStall() {
  const timers = new ManualClock();
  let stalledMs = 0;
  const clock = { now: () => timers.now() + stalledMs, after: timers.after.bind(timers) };
  const exchange = new Exchange({ clock, health: freshHealth(), send() {}, free() {} });
  const accepted = [];
  exchange.send({ letter: 'H', fields: '00', accept: (answer) => accepted.push(answer) > 0 });
  stalledMs = 50;
  timers.advance(15);
  return { timers, exchange, accepted };
}

test('an answer that waited while the host was held up still counts', () => {
  const { exchange, accepted } = afterStall();
  exchange.answered({ type: 'done', sequence: 1 });
  expect(accepted).toHaveLength(1);
});

test('a host that was held up gives a command up once it has had time to read', () => {
  const { timers, exchange } = afterStall();
  expect(exchange.busy).toBe(true);
  timers.advance(3);
  expect(exchange.busy).toBe(false);
});
