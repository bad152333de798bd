import { Emitter } from '../../base/emitter.ts';
import { reasonOf } from '../../base/errors.ts';
import { Lifetime } from '../../base/lifetime.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { RandomBytes } from '../../base/random.ts';
import type { Caller } from '../../context/context.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { type Broker, parseBroker } from '../../mqtt/client/address.ts';
import type { BrokerContext } from '../../mqtt/client/broker-options.ts';
import { brokerFrom } from '../../mqtt/client/choose-broker.ts';
import { loadIdentity } from '../../store/identity.ts';
import type { BoardKind } from '../../store/settings-keys.ts';
import { guestsOf, type HostedTable } from '../../table/table.ts';
import { readBrokerLogin, writeBrokerLogin } from './broker-login.ts';
import type {
  BrokerChoice,
  BrokerLogin,
  InviteList,
  InviteSource,
  MirroredTable,
} from './invites.ts';

type RunningMirror = Omit<MirroredTable, 'connected'> & { readonly bus: Pick<Bus, 'connected'> };

interface ChosenBrokerParts extends BrokerContext, Pick<Caller, 'say' | 'brokerTrouble'> {
  readonly table: HostedTable;
  /** Whose identity has the invites' keys. */
  readonly kind: BoardKind;
  readonly randomBytes: RandomBytes;
  /** Mirrors the table on that broker until the lifetime is closed. */
  mirror(
    broker: Broker,
    caller: Pick<Caller, 'lifetime' | 'brokerTrouble'>,
  ): Promise<RunningMirror>;
}

/** Keeps a table on the broker that its page has chosen, for as long as a guest has a seat. */
export class ChosenBroker implements InviteSource, BrokerChoice {
  readonly changes = new Emitter();
  readonly choice: BrokerChoice = this;
  readonly #parts: ChosenBrokerParts;
  #broker: Broker | undefined;
  #mirrorLifetime: Lifetime | undefined;
  #mirror: RunningMirror | undefined;
  #problem: Phrase | undefined;
  /** One mirror has stopped before the next starts. */
  #updates: Promise<void> = Promise.resolve();

  constructor(parts: ChosenBrokerParts) {
    this.#parts = parts;
  }

  get chosen(): InviteList['broker'] {
    return this.#broker ? { url: this.#broker.url, username: this.#broker.username } : null;
  }

  get problem(): Phrase | undefined {
    return this.#problem;
  }

  get mirrored(): MirroredTable | undefined {
    return this.#mirror && { ...this.#mirror, connected: this.#mirror.bus.connected };
  }

  start(): void {
    const { table, platform, say } = this.#parts;
    const login = readBrokerLogin(platform.home);
    try {
      this.#broker = login && brokerFrom(login, this.#parts);
    } catch (error) {
      say(reasonOf(error));
    }
    table.updates.subscribe(({ event }) => {
      if (event.type === 'start') void this.#update({ restart: false });
    });
    void this.#update({ restart: false });
  }

  stop(): Promise<void> {
    this.#broker = undefined;
    return this.#update({ restart: true });
  }

  async choose(typed: BrokerLogin | null): Promise<void> {
    const login = typed && this.#withKeptPassword(typed);
    const broker = login ? brokerFrom(login, this.#parts) : undefined;
    writeBrokerLogin(this.#parts.platform.home, login);
    this.#broker = broker;
    await this.#update({ restart: true });
  }

  async voidInvites(): Promise<void> {
    const { platform, kind, randomBytes, say } = this.#parts;
    loadIdentity({ home: platform.home, kind, newKeys: true, randomBytes, say });
    await this.#update({ restart: true });
  }

  /** A page is never told the password, so it leaves it blank to try the same account again. */
  #withKeptPassword(login: BrokerLogin): BrokerLogin {
    const { url, username, password } = this.#broker ?? {};
    const isSame = parseBroker(login.address).url === url && login.username === username;
    return isSame && !login.password ? { ...login, password } : login;
  }

  /** Starts or stops the mirror. It waits a turn, so a guest is still sent the state in which it lost its seat. */
  #update({ restart }: { restart: boolean }): Promise<void> {
    const { table, say } = this.#parts;
    const update = async (): Promise<void> => {
      const guests = (): (1 | 2)[] => guestsOf(table.state).map(({ number }) => number);
      if (restart || guests().length === 0) await this.#stopMirror();
      if (this.#mirrorLifetime) return;
      if (this.#broker && guests().length > 0) await this.#startMirror(this.#broker);
      else table.setAway(guests());
      this.changes.emit();
    };
    this.#updates = this.#updates.then(update).catch((error) => say(reasonOf(error)));
    return this.#updates;
  }

  async #startMirror(broker: Broker): Promise<void> {
    const lifetime = new Lifetime();
    this.#mirrorLifetime = lifetime;
    const brokerTrouble = (problem: Phrase | undefined): void => {
      this.#problem = problem;
      this.#parts.brokerTrouble?.(problem);
      this.changes.emit();
    };
    this.#mirror = await this.#parts.mirror(broker, { lifetime, brokerTrouble });
  }

  async #stopMirror(): Promise<void> {
    const lifetime = this.#mirrorLifetime;
    this.#mirrorLifetime = undefined;
    this.#mirror = undefined;
    await lifetime?.close();
  }
}
