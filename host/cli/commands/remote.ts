// The commands for a table on another host.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Alarm } from '../../base/clock.ts';
import { Failure, InputError } from '../../base/errors.ts';
import { formatRules, score } from '../../engine/index.ts';
import { BrokerClient } from '../../mqtt/broker-client.ts';
import { Guest } from '../../mqtt/guest.ts';
import { discoveryTopicOf } from '../../mqtt/home-assistant.ts';
import { parseInvite } from '../../mqtt/invite.ts';
import type { Remote } from '../../mqtt/remote.ts';
import { topicOf } from '../../mqtt/topics.ts';
import { type OnlineTable, TableWall } from '../../mqtt/wall.ts';
import { Watcher } from '../../mqtt/watcher.ts';
import { writeNewFile } from '../../node/files/new-file.ts';
import { openBrokerSocket } from '../../node/mqtt/socket.ts';
import { systemClock } from '../../node/system-clock.ts';
import { liveState } from '../../table/live-state.ts';
import type { Table } from '../../table/table.ts';
import { english } from '../../words/english.ts';
import { describeTurn } from '../../words/prompts.ts';
import { rulesTitle } from '../../words/rules.ts';
import { boardInfoOf } from '../board-info.ts';
import { brokerAt, localBroker } from '../broker.ts';
import { attachChosenBoard } from '../chosen-board.ts';
import { type Context, runCommand } from '../context.ts';
import type { BoardChoice, BoardFlags, BrokerFlags, OutputFlags, WebFlags } from '../flags.ts';
import { startSession } from '../session.ts';
import { wallOn } from '../wall.ts';

interface RemoteFlags extends BoardChoice, BoardFlags, BrokerFlags, OutputFlags, WebFlags {
  readonly table?: string;
  readonly saveRules?: string;
}

/** A broker sends what it has retained at once, so a pause this long means that there is no more. */
const RETAINED_MS = 700;

export function watch(flags: RemoteFlags): Promise<void> {
  return runCommand(flags.sim ? 'simulator' : 'board', flags, async (context) => {
    const { table: name, saveRules } = flags;
    if (name === undefined && saveRules !== undefined)
      throw new InputError('--save-rules needs a --table.');
    if (name === undefined) return listTables(context, flags);
    if (saveRules !== undefined) return saveRulesOf(context, flags, name, saveRules);
    const bus = connection(context, flags, context.notices.say);
    return follow(context, flags, bus, new Watcher(bus, systemClock, name), name);
  });
}

export function join(text: string, flags: RemoteFlags): Promise<void> {
  const invite = parseInvite(text);
  return runCommand(flags.sim ? 'simulator' : 'board', flags, (context) => {
    const { say } = context.notices;
    const bus = connection(context, { ...flags, mqtt: flags.mqtt ?? invite.url }, say);
    return follow(
      context,
      flags,
      bus,
      new Guest({
        bus,
        clock: systemClock,
        invite,
        randomBytes,
        say: (message) => say(english(message)),
      }),
      invite.table,
    );
  });
}

/** Clears what the broker has retained of a table. */
export function forget(
  name: string,
  flags: BrokerFlags & OutputFlags & { force?: boolean },
): Promise<void> {
  return runCommand('board', flags, async (context) => {
    const retained = new Set<string>();
    const topics = [
      // First, or Home Assistant would try to read the emptied state.
      discoveryTopicOf(name),
      topicOf(name, 'state'),
      topicOf(name, 'availability'),
      topicOf(name, 'command'),
    ];
    let online = false;
    const bus = await brieflyConnected(context, flags, (bus) => {
      for (const topic of topics) {
        bus.subscribe(topic, ({ payload }) => {
          if (payload === '') retained.delete(topic);
          else retained.add(topic);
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

function connection(
  { settings }: Context,
  flags: BrokerFlags,
  say: (message: string) => void,
): BrokerClient {
  return new BrokerClient({
    broker: brokerAt(flags.mqtt ?? settings.mqtt ?? localBroker().url, flags, settings),
    clock: systemClock,
    openSocket: openBrokerSocket,
    randomBytes,
    say: (message) => say(english(message)),
  });
}

async function follow(
  context: Context,
  flags: RemoteFlags,
  bus: BrokerClient,
  remote: Remote & { stop(): void },
  name: string,
): Promise<void> {
  const { lifetime, notices } = context;
  const attached = await attachChosenBoard(
    context,
    flags,
    flags.sim || flags.port !== undefined || flags.firmata !== undefined,
  );
  notices.deliverTo({ say: console.error, share: () => {} });
  console.error(`Waiting for the table "${name}". Ctrl-C gives up.`);
  lifetime.start(bus);
  lifetime.onEnd(() => remote.stop());
  const found = new Promise<Table>((resolve) => remote.found.subscribe(resolve));
  const table = await Promise.race([found, once(lifetime.signal, 'abort').then(() => undefined)]);
  if (!table) return;
  const boardInfo = boardInfoOf(context, attached);
  await startSession(context, {
    flags,
    table,
    attached,
    boardInfo,
    wall: wallOn(lifetime, bus),
    endsWithInput: false,
  });
}

/** For a command that looks and leaves: trouble with the broker is a failure, and is not retried. */
async function brieflyConnected(
  context: Context,
  flags: BrokerFlags,
  listen: (bus: BrokerClient) => void,
): Promise<BrokerClient> {
  const { lifetime } = context;
  const pause = new Alarm(systemClock);
  lifetime.onEnd(() => pause.clear());
  const bus = await new Promise<BrokerClient>((resolve, reject) => {
    lifetime.signal.addEventListener('abort', () =>
      reject(new Failure('Stopped before the broker had answered. Nothing was changed.')),
    );
    const bus = connection(context, flags, (problem) => reject(new Failure(problem)));
    listen(bus);
    bus.catchUps.subscribe(() => pause.set(RETAINED_MS, () => resolve(bus)));
    lifetime.start(bus);
  });
  lifetime.end();
  return bus;
}

async function listTables(context: Context, flags: RemoteFlags): Promise<void> {
  let wall: TableWall | undefined;
  await brieflyConnected(context, flags, (bus) => {
    wall = new TableWall(bus, systemClock);
  });
  wall?.stop();
  const tables = wall?.tables ?? [];
  const width = Math.max(...tables.map(({ name }) => name.length));
  for (const table of tables) {
    const { board: _, ...state } = liveState(table.state, 'none');
    console.log(
      context.json
        ? JSON.stringify({ table: table.name, ...state })
        : `${table.name.padEnd(width)}  ${describe(table)}`,
    );
  }
  console.error(
    tables.length > 0 ? 'Add --table NAME to watch one.' : 'No table is online on that broker.',
  );
}

function describe({ state }: OnlineTable): string {
  const { rules, position } = state.game;
  return `${english(rulesTitle(rules))}; ${score(position.seeds, 'south')}-${score(position.seeds, 'north')}. ${english(describeTurn(state))}`;
}

async function saveRulesOf(
  context: Context,
  flags: RemoteFlags,
  name: string,
  path: string,
): Promise<void> {
  let watcher: Watcher | undefined;
  await brieflyConnected(context, flags, (bus) => {
    watcher = new Watcher(bus, systemClock, name);
  });
  watcher?.stop();
  const rules = watcher?.table?.state.game.rules;
  if (!rules)
    throw new Failure(`That broker has no table "${name}". Leave out --table for a list.`);
  console.error(writeNewFile(path, formatRules(rules), '--save-rules'));
}
