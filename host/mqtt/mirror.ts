import { Budget, Throttle } from '../base/budget.ts';
import type { Cancel, Clock } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { RandomBytes } from '../base/random.ts';
import type { BoardInfo } from '../table/board-info.ts';
import { snapshotOf } from '../table/snapshot.ts';
import type { Command, HostedTable, Origin, Outcome, Player } from '../table/table.ts';
import type { Bus, BusMessage } from './bus.ts';
import { GuestList } from './guest-list.ts';
import { type CommandMessage, eventsOf, parseCommand, VERSION } from './messages.ts';
import { formatRefusal } from './refusal.ts';
import { nonce, type SealKeys, seal, sealedBy } from './seal.ts';
import { parseHost } from './state-message.ts';
import { topicOf } from './topics.ts';

interface MirrorOptions {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly randomBytes: RandomBytes;
  readonly name: string;
  readonly table: HostedTable;
  readonly board: BoardInfo;
  /** The keys of the invites that have been given out. */
  readonly keys: SealKeys;
  /** Accept commands from anyone who can publish on the broker. */
  readonly control: boolean;
  say(message: Phrase): void;
}

const OPEN_COMMANDS_PER_SECOND = 20;
const MAX_REMEMBERED_RIVALS = 20;

/** Publishes a table as it is played, and brings it the commands of those who may give them. */
export class Mirror {
  readonly #options: MirrorOptions;
  readonly #session: string;
  readonly #guests: GuestList;
  readonly #openCommands: Budget;
  /** Puts our retained messages back when someone else has overwritten them. */
  readonly #repair: Throttle;
  readonly #rivalChecks: Budget;
  readonly #rivals = new Set<string>();
  #subscriptions: Cancel[] = [];
  #serial = 0;

  constructor(options: MirrorOptions) {
    this.#options = options;
    this.#session = nonce(options.randomBytes);
    this.#guests = new GuestList(options.clock, options.randomBytes, () => this.#callRoll());
    this.#openCommands = new Budget(
      options.clock,
      OPEN_COMMANDS_PER_SECOND,
      2 * OPEN_COMMANDS_PER_SECOND,
    );
    this.#rivalChecks = new Budget(options.clock, 5);
    this.#repair = new Throttle(options.clock, 1, 2);
  }

  start(): void {
    const { bus, name, table, board, keys, control } = this.#options;
    this.#callRoll();
    this.#subscriptions = [
      bus.connections.subscribe(() => this.#announce()),
      bus.drains.subscribe(() => this.#announce()),
      board.changes.subscribe(() => this.#publishState()),
      table.updates.subscribe((update) => {
        this.#publishState();
        for (const event of eventsOf(update))
          bus.publish(topicOf(name, 'event'), JSON.stringify(event));
      }),
    ];
    // What the broker has kept is from before our time: an old state, or a command left lying.
    const live = (listener: (message: BusMessage) => void) => (message: BusMessage) => {
      if (!message.retained && this.#subscriptions.length > 0) listener(message);
    };
    bus.subscribe(
      topicOf(name, 'state'),
      live(({ payload }) => this.#checkForRival(payload)),
    );
    bus.subscribe(
      topicOf(name, 'availability'),
      live(({ payload }) => payload === 'online' || this.#repair.run(() => this.#announce())),
    );
    if (control || keys.size > 0)
      bus.subscribe(
        topicOf(name, 'command'),
        live((message) => this.#receive(message)),
      );
    this.#announce();
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#guests.stop();
    this.#repair.stop();
  }

  #announce(): void {
    const { bus, name } = this.#options;
    this.#publishState();
    bus.publish(topicOf(name, 'availability'), 'online', { retain: true });
  }

  #publishState(): void {
    const { bus, name, table, board, keys } = this.#options;
    if (!bus.connected) return;
    const { challenge, links } = this.#guests;
    const host = { session: this.#session, serial: ++this.#serial, challenge, links };
    const state = {
      version: VERSION,
      ...snapshotOf(table.state, board.status),
      brightness: board.brightness ?? null,
      host,
    };
    const topic = topicOf(name, 'state');
    bus.publish(topic, seal(topic, state, keys), { retain: true });
  }

  #callRoll(): void {
    const { table, keys } = this.#options;
    table.setAway([...keys.keys()].filter((player) => !this.#guests.isPresent(player)));
  }

  /** Answering each rival once lets it see the clash too, and does not start an endless exchange. */
  #checkForRival(payload: string): void {
    if (payload.includes(this.#session) || !this.#rivalChecks.spend()) return;
    const { name, say } = this.#options;
    const session = parseHost(payload)?.session;
    if (session !== undefined) {
      if (this.#rivals.has(session)) return;
      if (this.#rivals.size === 0) say(phrase('table-name-taken', { name }));
      if (this.#rivals.size < MAX_REMEMBERED_RIVALS) this.#rivals.add(session);
    }
    this.#repair.run(() => this.#announce());
  }

  #receive({ topic, payload }: BusMessage): void {
    const { keys, control } = this.#options;
    const player = sealedBy(topic, payload, keys);
    // Guests do not share the strangers' budget, so a flood cannot crowd them out.
    if (player === undefined && !(control && this.#openCommands.spend())) return;
    const message = parseCommand(payload);
    if (player === undefined) void this.#answer(message, undefined);
    else if (message && this.#guests.admit(player, message)) void this.#answer(message, player);
  }

  async #answer(
    message: CommandMessage | undefined,
    player: Player['number'] | undefined,
  ): Promise<void> {
    const { bus, name, table, keys } = this.#options;
    const outcome = await this.#carryOut(message, player);
    if (!outcome) return;
    const topic = topicOf(name, 'reply');
    const reply = {
      version: VERSION,
      id: message?.id ?? null,
      ...(outcome.ok ? outcome : { ok: false, ...formatRefusal(outcome.reason) }),
      game: table.state.id,
      revision: table.state.revision,
      serial: this.#serial,
    };
    bus.publish(topic, seal(topic, reply, player === undefined ? new Map() : keys));
  }

  async #carryOut(
    message: CommandMessage | undefined,
    player: Player['number'] | undefined,
  ): Promise<Outcome | undefined> {
    const { table, board } = this.#options;
    if (!message) return { ok: false, reason: phrase('bad-command') };
    if ('game' in message) {
      const seen = { id: message.game, revision: message.revision };
      const origin: Origin =
        player === undefined ? { via: 'mqtt', seen } : { via: 'remote', player, seen };
      const command: Command =
        message.type === 'new'
          ? { type: 'new', setup: message.rules && { rules: message.rules } }
          : message.type === 'move'
            ? { type: 'move', pit: message.pit }
            : { type: message.type };
      return table.send(command, origin);
    }
    if (message.type === 'brightness') {
      if (player !== undefined || board.brightness === undefined)
        return { ok: false, reason: phrase('no-brightness') };
      board.setBrightness(Math.round(message.value));
      return { ok: true };
    }
    if (player === undefined || message.type === 'bye') return undefined;
    if (message.type === 'hello' || message.serial < this.#serial) this.#publishState();
    return { ok: true };
  }
}
