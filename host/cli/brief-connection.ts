import { Alarm } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import { Failure } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { sessionContextOf } from '../context/context.ts';
import type { Bus } from '../mqtt/bus.ts';
import type { BrokerOptions } from '../mqtt/client/broker-options.ts';
import { brokerClient, brokerFrom } from '../mqtt/client/choose-broker.ts';
import { english } from '../words/english.ts';
import type { Context } from './context.ts';

/** A broker sends what it has retained at once, so a pause this long means that there is no more. */
export const RETAINED_MS = 700;

/** For a command that looks and leaves: trouble with the broker is a failure, and is not retried. */
export async function brieflyConnected(
  context: Context,
  options: BrokerOptions,
  listen: (bus: Bus) => void,
): Promise<Bus> {
  const { lifetime, platform } = context;
  const problems = new Emitter<Phrase>();
  const session = sessionContextOf(platform, {
    lifetime,
    say: (problem) => problems.emit(problem),
  });
  const bus = await brokerClient(brokerFrom(options, session), session);
  // The pause and the broker's answer may take seconds. A script's log needs no word of that.
  if (process.stderr.isTTY) console.error('Asking the broker…');
  const pause = new Alarm(platform.clock);
  lifetime.onEnd(() => pause.clear());
  await new Promise<void>((resolve, reject) => {
    void lifetime.ended.then(() =>
      reject(new Failure('Stopped before the broker had answered. Nothing was changed.')),
    );
    problems.subscribe((problem) => {
      // Only a table's state and availability are vital. The rest is there for some tables alone.
      const bearable =
        problem.code === 'subscription-refused' &&
        !bus.refused.some((topic) => /\/(state|availability)$/.test(topic));
      if (bearable) console.error(english(problem));
      else reject(new Failure(problem));
    });
    listen(bus);
    bus.catchUps.subscribe(() => pause.set(RETAINED_MS, resolve));
    lifetime.start(bus);
  });
  lifetime.end();
  return bus;
}
