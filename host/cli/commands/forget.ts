import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../base/errors.ts';
import { discoveryTopicOf } from '../../features/mirror/home-assistant.ts';
import { topicOf } from '../../mqtt/topics.ts';
import { readSettings } from '../../store/settings.ts';
import { brieflyConnected, RETAINED_MS } from '../brief-connection.ts';
import { runCommand } from '../context.ts';
import type { BrokerFlags, OutputFlags } from '../flags.ts';
import { brokerOptions } from '../options.ts';

/** Clears what the broker has retained of a table. */
export function forget(
  name: string,
  flags: BrokerFlags & OutputFlags & { force?: boolean; discoveryPrefix?: string },
): Promise<void> {
  return runCommand(flags, async (context) => {
    const prefix = flags.discoveryPrefix ?? readSettings(context.platform.home)['discovery prefix'];
    const retained = new Set<string>();
    const topics = [
      // First, or Home Assistant would try to read the emptied state.
      discoveryTopicOf(name, prefix),
      topicOf(name, 'state'),
      topicOf(name, 'availability'),
      topicOf(name, 'command'),
    ];
    let online = false;
    const bus = await brieflyConnected(context, brokerOptions(flags), (bus) => {
      for (const topic of topics) {
        bus.subscribe(topic, ({ payload, retained: kept }) => {
          if (payload === '') retained.delete(topic);
          // A guest who is still waiting goes on sending commands, which the broker does not keep.
          else if (kept || topic !== topicOf(name, 'command')) retained.add(topic);
          online ||= payload === 'online';
        });
      }
    });
    if (online && !flags.force)
      throw new Failure(`The table "${name}" is online. Stop its host first, or add --force.`);
    const found = retained.size;
    for (const topic of topics) bus.publish(topic, '', { retain: true });
    await sleep(RETAINED_MS);
    if (retained.size > 0)
      throw new Failure(
        `The broker kept ${[...retained].join(' and ')}. Use an account that may write there.`,
      );
    console.error(
      found > 0 ? `The broker has forgotten "${name}".` : `The broker had nothing of "${name}".`,
    );
  });
}
