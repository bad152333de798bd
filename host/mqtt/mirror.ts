import { Budget, Throttle } from '../base/budget.ts';
import { Alarm, type Cancel, type Clock } from '../base/clock.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { RandomBytes } from '../base/random.ts';
import type { BoardInfo } from '../table/board-info.ts';
import { snapshotOf } from '../table/snapshot.ts';
import type { HostedTable, Origin, Outcome, Player } from '../table/table.ts';
import { guestsOf, refused } from '../table/table.ts';
import type { Bus, BusMessage } from './bus.ts';
import { GuestList } from './guest-list.ts';
import { type CommandMessage, commandOf, eventsOf, idOf, parseCommand } from './messages.ts';
import type { InEnglish } from './refusal.ts';
import { RetainedTopic } from './retained-topic.ts';
import { SameNameHosts } from './same-name-hosts.ts';
import { nonce, type SealKeys, seal, sealedBy } from './seal.ts';
import { parseHost, stampOf } from './state-message.ts';
import { topicOf } from './topics.ts';
import { isNewer, versionOf } from './version.ts';

interface MirrorOptions {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly randomBytes: RandomBytes;
  readonly inEnglish: InEnglish;
  readonly name: string;
  readonly table: HostedTable;
  readonly board: BoardInfo;
  /** The key in each player's invite. It counts from when that player first has a remote seat. */
  readonly keys: SealKeys;
  /** Accept commands from anyone who can publish on the broker. */
  readonly control: boolean;
  say(message: Phrase): void;
}

const OPEN_COMMANDS_PER_SECOND = 20;

/** Publishes a table as it is played, and brings it the commands of those who may give them. */
export class Mirror {
  readonly sameNameHosts: SameNameHosts;
  readonly #options: MirrorOptions;
  readonly #session: string;
  readonly #guests: GuestList;
  /** A guest who has lost its seat stays here, so that it can see as much and watch. */
  readonly #invited = new Map<Player['number'], string>();
  readonly #awayUpdate: Alarm;
  readonly #state: RetainedTopic;
  readonly #availability: RetainedTopic;
  readonly #openCommands: Budget;
  /** Puts our retained messages back when someone else has overwritten them. */
  readonly #repair: Throttle;
  #subscriptions: Cancel[] = [];
  #serial = 0;
  /** A new one makes followers count from our serial again, after one that was false. */
  #epoch: string;
  #listening = false;
  #toldNameIsTaken = false;

  constructor(options: MirrorOptions) {
    const { bus, clock, randomBytes, name } = options;
    this.#options = options;
    this.#session = nonce(randomBytes);
    this.#epoch = nonce(randomBytes);
    this.#guests = new GuestList(clock, randomBytes, () => this.#updateAway());
    this.#openCommands = new Budget(clock, OPEN_COMMANDS_PER_SECOND, 2 * OPEN_COMMANDS_PER_SECOND);
    this.#awayUpdate = new Alarm(clock);
    this.#state = new RetainedTopic(bus, topicOf(name, 'state'));
    this.#availability = new RetainedTopic(bus, topicOf(name, 'availability'));
    this.#repair = new Throttle(clock, 1, 2);
    this.sameNameHosts = new SameNameHosts({
      bus,
      clock,
      topic: topicOf(name, 'namesake'),
      session: this.#session,
      state: () => JSON.stringify(this.#stateMessage()),
    });
  }

  start(): void {
    const { bus, name, table, board, randomBytes } = this.#options;
    this.#updateAway();
    this.#subscriptions = [
      bus.connections.subscribe(() => {
        // Anything may have been published while we were away.
        this.#epoch = nonce(randomBytes);
        this.#announce();
      }),
      this.sameNameHosts.departures.subscribe(() => this.#restore()),
      bus.drains.subscribe(() => this.#announce()),
      board.changes.subscribe(() => this.#publishState()),
      table.updates.subscribe((update) => {
        if (update.event.type === 'start') {
          this.#invite();
          // Deferred, or the listeners after this one would get the two updates out of order.
          this.#awayUpdate.set(0, () => this.#updateAway());
        }
        this.#publishState();
        for (const event of eventsOf(update))
          bus.publish(topicOf(name, 'event'), JSON.stringify(event));
      }),
    ];
    this.#state.whenOverwritten((payload) => this.#running && this.#answerState(payload));
    this.#availability.whenOverwritten(() => {
      // It may be the will of a host with our name. One that is still there will announce itself again.
      this.#restore();
      this.sameNameHosts.forget();
    });
    this.#invite();
    this.#announce();
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#guests.stop();
    this.#repair.stop();
    this.#awayUpdate.clear();
    this.sameNameHosts.stop();
  }

  get #running(): boolean {
    return this.#subscriptions.length > 0;
  }

  #invite(): void {
    const { bus, name, table, keys, control } = this.#options;
    for (const { number } of guestsOf(table.state)) {
      const key = keys.get(number);
      if (key) this.#invited.set(number, key);
    }
    if (this.#listening || !(control || this.#invited.size > 0)) return;
    this.#listening = true;
    bus.subscribe(topicOf(name, 'command'), (message) => {
      // One that the broker has kept is from before our time.
      if (!message.retained && this.#running) this.#receive(message);
    });
  }

  #announce(): void {
    this.#publishState();
    this.#availability.publish('online');
  }

  #restore(): void {
    if (this.#running) this.#repair.run(() => this.#announce());
  }

  #publishState(): void {
    const { bus, name } = this.#options;
    if (!bus.connected) return;
    const topic = topicOf(name, 'state');
    this.#serial++;
    this.#state.publish(seal(topic, this.#stateMessage(), this.#invited));
  }

  #stateMessage(): object {
    const { table, board } = this.#options;
    const { challenge, links } = this.#guests;
    const host = {
      session: this.#session,
      serial: this.#serial,
      epoch: this.#epoch,
      challenge,
      links,
    };
    return {
      version: versionOf(table.state),
      ...snapshotOf(table.state, board.status),
      brightness: board.brightness ?? null,
      host,
    };
  }

  #updateAway(): void {
    const { table } = this.#options;
    const seated = guestsOf(table.state).map(({ number }) => number);
    table.setAway(seated.filter((player) => !this.#guests.isPresent(player)));
  }

  /** A host with our name is answered too at first, so that it sees the clash as well. */
  #answerState(payload: string): void {
    const { name, randomBytes, say } = this.#options;
    const stamp = stampOf(payload);
    if (stamp?.session === this.#session) {
      if (stamp.serial > this.#serial) this.#epoch = nonce(randomBytes);
    } else if (stamp) {
      if (this.sameNameHosts.has(stamp.session)) return;
      this.sameNameHosts.meet(stamp.session);
      if (!this.#toldNameIsTaken && parseHost(payload)) {
        this.#toldNameIsTaken = true;
        say(phrase('table-name-taken', { name }));
      }
    }
    this.#restore();
  }

  #receive({ topic, payload }: BusMessage): void {
    const { control } = this.#options;
    const player = sealedBy(topic, payload, this.#invited);
    // Only unsealed commands are rationed, so a flood cannot crowd guests out.
    if (player === undefined && !(control && this.#openCommands.spend())) return;
    const message = parseCommand(payload);
    if (!message && isNewer(payload))
      void this.#reply(refused(phrase('command-is-newer')), idOf(payload), player);
    else if (player === undefined) void this.#answer(message, undefined);
    else if (message && this.#guests.admit(player, message)) void this.#answer(message, player);
  }

  async #answer(
    message: CommandMessage | undefined,
    player: Player['number'] | undefined,
  ): Promise<void> {
    const outcome = await this.#carryOut(message, player);
    if (outcome) await this.#reply(outcome, message?.id, player);
  }

  async #reply(
    outcome: Outcome,
    id: string | undefined,
    player: Player['number'] | undefined,
  ): Promise<void> {
    const { bus, name, table, inEnglish } = this.#options;
    const topic = topicOf(name, 'reply');
    const reply = {
      version: versionOf(table.state),
      id: id ?? null,
      ...(outcome.ok
        ? outcome
        : { ok: false, reason: await inEnglish(outcome.reason), phrase: outcome.reason }),
      game: table.state.id,
      revision: table.state.revision,
      serial: this.#serial,
    };
    bus.publish(topic, seal(topic, reply, player === undefined ? new Map() : this.#invited));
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
      return table.send(commandOf(message), origin);
    }
    if (message.type === 'rename') {
      if (player === undefined) return { ok: false, reason: phrase('bad-command') };
      return table.send({ type: 'rename', player, name: message.name }, { via: 'remote', player });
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
