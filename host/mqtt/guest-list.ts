import { Alarm, type Clock } from '../base/clock.ts';
import type { RandomBytes } from '../base/random.ts';
import type { Player } from '../table/table.ts';
import type { CommandMessage } from './messages.ts';
import { nonce } from './seal.ts';

export const HEARTBEAT_MS = 1500;
/** Silence for this long, either way, means that the other end is away. */
export const AWAY_MS = 5000;
/** One invite may be open on a board, a laptop and so on. */
const MAX_LINKS = 4;

interface Link {
  readonly player: Player['number'];
  count: number;
  /** Pending while the guest counts as present. */
  readonly silence: Alarm;
}

/**
 * Tells a guest's fresh messages from replayed ones. A link begins with a `hello` that quotes the
 * present challenge, which is then spent; each later message on that link has a higher count.
 */
export class GuestList {
  readonly #clock: Clock;
  readonly #randomBytes: RandomBytes;
  readonly #changed: () => void;
  readonly #links = new Map<string, Link>();
  #challenge: string;

  constructor(clock: Clock, randomBytes: RandomBytes, changed: () => void) {
    this.#clock = clock;
    this.#randomBytes = randomBytes;
    this.#changed = changed;
    this.#challenge = nonce(randomBytes);
  }

  get challenge(): string {
    return this.#challenge;
  }

  get links(): string[] {
    return [...this.#links.keys()];
  }

  isPresent(player: Player['number']): boolean {
    return [...this.#links.values()].some((link) => link.player === player && link.silence.pending);
  }

  /** Whether a message that `player` sealed is fresh. */
  admit(player: Player['number'], message: CommandMessage): boolean {
    const { link: id, count } = message;
    if (id === undefined || count === undefined) return false;
    if (message.type === 'hello' && message.challenge === this.#challenge) this.#open(id, player);
    const link = this.#links.get(id);
    if (link?.player !== player || count <= link.count) return false;
    link.count = count;
    const wasPresent = link.silence.pending;
    if (message.type === 'bye') link.silence.clear();
    else link.silence.set(AWAY_MS, this.#changed);
    if (wasPresent !== link.silence.pending) this.#changed();
    return true;
  }

  stop(): void {
    for (const { silence } of this.#links.values()) silence.clear();
  }

  #open(id: string, player: Player['number']): void {
    if (this.#links.has(id)) return;
    this.#challenge = nonce(this.#randomBytes);
    const own = [...this.#links].filter(([, link]) => link.player === player);
    const spare = own.find(([, link]) => !link.silence.pending) ?? own[0];
    if (spare && own.length >= MAX_LINKS) {
      spare[1].silence.clear();
      this.#links.delete(spare[0]);
    }
    this.#links.set(id, { player, count: -1, silence: new Alarm(this.#clock) });
  }
}
