import { reasonOf } from '../../base/errors.ts';
import { Lifetime } from '../../base/lifetime.ts';
import type { Phrase } from '../../base/phrase.ts';
import { Signal } from '../../base/signal.ts';
import type { SessionContext } from '../../context/context.ts';
import { type Broker, parseBroker } from '../../mqtt/client/address.ts';
import { brokerFrom } from '../../mqtt/client/choose-broker.ts';
import type { BrokerLogin, InviteList } from '../../rpc/messages.ts';
import type { Listing } from '../../session/opened-table.ts';
import { loadIdentity } from '../../store/identity.ts';
import { guestsOf } from '../../table/table.ts';
import { type Mirroring, startMirroring } from '../mirror/mirroring.ts';
import { readBrokerLogin, writeBrokerLogin } from './broker-login.ts';
import type { BrokerChoice, InviteSource, Venue } from './invites.ts';

/** Keeps a table on the broker that its page has chosen, for as long as a guest has a seat. */
export class ChosenBroker implements InviteSource, BrokerChoice {
  readonly changes = new Signal();
  readonly choice: BrokerChoice = this;
  readonly #hosted: Omit<Mirroring, 'broker'>;
  readonly #context: SessionContext;
  #broker: Broker | undefined;
  #stay: Lifetime | undefined;
  #listing: Listing | undefined;
  #problem: Phrase | undefined;
  /** Each stay on a broker ends before the next begins. */
  #turns: Promise<void> = Promise.resolve();

  constructor(hosted: Omit<Mirroring, 'broker'>, context: SessionContext) {
    this.#hosted = hosted;
    this.#context = context;
  }

  get chosen(): InviteList['broker'] {
    return this.#broker ? { url: this.#broker.url, username: this.#broker.username } : null;
  }

  get problem(): Phrase | undefined {
    return this.#problem;
  }

  get venue(): Venue | undefined {
    const listing = this.#listing;
    return listing && { ...listing, connected: listing.bus.connected };
  }

  start(): void {
    const { platform, say } = this.#context;
    const login = readBrokerLogin(platform.home);
    try {
      this.#broker = login && brokerFrom(login, this.#context);
    } catch (error) {
      say(reasonOf(error));
    }
    this.#hosted.table.updates.subscribe(({ event }) => {
      if (event.type === 'start') void this.#settle({ afresh: false });
    });
    void this.#settle({ afresh: false });
  }

  stop(): Promise<void> {
    this.#broker = undefined;
    return this.#settle({ afresh: true });
  }

  async choose(typed: BrokerLogin | null): Promise<void> {
    const login = typed && this.#withKeptPassword(typed);
    const broker = login ? brokerFrom(login, this.#context) : undefined;
    writeBrokerLogin(this.#context.platform.home, login);
    this.#broker = broker;
    await this.#settle({ afresh: true });
  }

  async voidInvites(): Promise<void> {
    const { platform, say } = this.#context;
    const { home, randomBytes } = platform;
    loadIdentity({ home, kind: this.#hosted.kind, newKeys: true, randomBytes, say });
    await this.#settle({ afresh: true });
  }

  /** A page is never told the password, so it leaves it blank to try the same account again. */
  #withKeptPassword(login: BrokerLogin): BrokerLogin {
    const { url, username, password } = this.#broker ?? {};
    const isSame = parseBroker(login.address).url === url && login.username === username;
    return isSame && !login.password ? { ...login, password } : login;
  }

  /** Never at once, so a guest is still sent the state in which it has lost its seat. */
  #settle({ afresh }: { afresh: boolean }): Promise<void> {
    const { table } = this.#hosted;
    const settle = async (): Promise<void> => {
      const guests = (): (1 | 2)[] => guestsOf(table.state).map(({ number }) => number);
      if (afresh || guests().length === 0) await this.#leave();
      if (this.#stay) return;
      if (this.#broker && guests().length > 0) await this.#enter(this.#broker);
      else table.setAway(guests());
      this.changes.emit();
    };
    this.#turns = this.#turns.then(settle).catch((error) => this.#context.say(reasonOf(error)));
    return this.#turns;
  }

  async #enter(broker: Broker): Promise<void> {
    const lifetime = new Lifetime();
    this.#stay = lifetime;
    const brokerTrouble = (problem: Phrase | undefined): void => {
      this.#problem = problem;
      this.#context.brokerTrouble?.(problem);
      this.changes.emit();
    };
    const { listing } = await startMirroring(
      { ...this.#hosted, broker },
      { ...this.#context, lifetime, brokerTrouble },
    );
    this.#listing = listing;
  }

  async #leave(): Promise<void> {
    const stay = this.#stay;
    this.#stay = undefined;
    this.#listing = undefined;
    await stay?.close();
  }
}
