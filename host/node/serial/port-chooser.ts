import type { Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../base/phrase.ts';
import { flashCommand } from '../../board/serial/problems.ts';
import {
  type BoardIdentity,
  CH340_VENDOR,
  describePort,
  findAgain,
  isLikely,
  type ListedPort,
  portKey,
} from './identity.ts';

/** From one opening of a remembered board that stays silent to the next. It doubles each time. */
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60_000;
/** Noise on the line can pass for other firmware once. */
const MOST_DOUBTS = 2;

/** What has become of a port since it was plugged in. */
interface Tries {
  readonly openings: number;
  readonly retryAt: number;
  /** How often other firmware has spoken there. */
  doubts: number;
}

interface PortCandidate {
  readonly path: string;
  readonly description: Phrase;
}

/** Resolves to the path that a person chose, or to undefined if they chose none. */
export type AskForPort = (candidates: PortCandidate[]) => Promise<string | undefined>;

/**
 * Decides which listed port may be opened. Opening resets whatever is there, a 3D printer in
 * mid-print included, so a guess is opened once and then left alone until it is plugged in anew.
 * The remembered board is tried again, ever more seldom, unless other firmware speaks there.
 */
export class PortChooser {
  readonly #platform: NodeJS.Platform;
  readonly #clock: Clock;
  #ask: AskForPort | undefined;
  #board: BoardIdentity | undefined;
  /** The board has answered in this run. */
  #found = false;
  /** The key of a port that may be opened again and again: it was chosen, or it has answered. */
  #trusted: string | undefined;
  /** Ports that were opened and have not answered. */
  readonly #tried = new Map<string, Tries>();
  /** Ports that were there beside the board, and so cannot be the board under a new path. */
  #bystanders = new Set<string>();
  #lastSeen: readonly ListedPort[] = [];
  #vanishedCh340: string | undefined;

  constructor(
    platform: NodeJS.Platform,
    clock: Clock,
    remembered?: BoardIdentity,
    ask?: AskForPort,
  ) {
    this.#platform = platform;
    this.#clock = clock;
    this.#board = remembered;
    this.#ask = ask;
  }

  get board(): BoardIdentity | undefined {
    return this.#board;
  }

  /** Rejects with a `Failure` if no port may be opened. */
  async choose(ports: readonly ListedPort[]): Promise<ListedPort> {
    const known = this.recognize(ports);
    if (known) return known;

    const present = this.#withoutBystanders(ports);
    const likely = present.filter(isLikely);
    const [only] = likely;
    if (only && likely.length === 1 && !this.#tried.has(portKey(only))) return only;

    // Built-in and Bluetooth ports are always listed, and are no reason to ask anything.
    const usb = present.filter((port) => port.vendorId !== undefined);
    const untried = usb.filter((port) => !this.#tried.has(portKey(port)));
    if (untried.length > 0) return this.#askAmong(usb);

    throw new Failure(this.#whyNone(present));
  }

  /** The port of the remembered or chosen board, if it is there and may be opened. */
  recognize(ports: readonly ListedPort[]): ListedPort | undefined {
    this.#forgetVanished(ports);
    const port = this.#awaited(this.#withoutBystanders(ports));
    if (!port) return undefined;
    const due = this.#clock.now() >= (this.#tried.get(portKey(port))?.retryAt ?? -Infinity);
    return due || this.#isSure(port) ? port : undefined;
  }

  opened(port: ListedPort): void {
    const { openings = 0, doubts = 0 } = this.#tried.get(portKey(port)) ?? {};
    const retryAt = this.#clock.now() + Math.min(FIRST_RETRY_MS * 2 ** openings, LONGEST_RETRY_MS);
    this.#tried.set(portKey(port), { openings: openings + 1, retryAt, doubts });
  }

  doubted(port: ListedPort): void {
    const tries = this.#tried.get(portKey(port));
    if (tries) tries.doubts++;
  }

  confirmed(port: ListedPort, ports: readonly ListedPort[]): void {
    this.#found = true;
    this.#board = port;
    this.#trusted = portKey(port);
    this.#bystanders = new Set(ports.filter(({ path }) => path !== port.path).map(portKey));
    this.#lastSeen = ports;
    // A game is under way from here on, and a question would break into it.
    this.#ask = undefined;
  }

  #withoutBystanders(ports: readonly ListedPort[]): ListedPort[] {
    return ports.filter((port) => !this.#bystanders.has(portKey(port)));
  }

  #whyNone(present: readonly ListedPort[]): Phrase {
    const awaited = this.#awaited(present);
    const silent = awaited ?? present.find((port) => this.#tried.has(portKey(port)));
    if (silent) {
      const { path } = silent;
      const command = flashCommand(path);
      return phrase(awaited ? 'port-tried-later' : 'port-left-alone', { path, command });
    }
    if (this.#found && this.#board) return phrase('port-board-gone', { path: this.#board.path });
    if (!this.#vanishedCh340) return phrase('port-none-found');
    return paragraph(phrase('port-vanished', { path: this.#vanishedCh340 }), phrase('port-brltty'));
  }

  /** The port that is taken for the board, whether or not it may be opened just now. */
  #awaited(present: readonly ListedPort[]): ListedPort | undefined {
    const port = this.#board && findAgain(this.#board, present);
    if (!port) return undefined;
    const doubts = this.#tried.get(portKey(port))?.doubts ?? 0;
    return doubts < MOST_DOUBTS || this.#isSure(port) ? port : undefined;
  }

  #isSure(port: ListedPort): boolean {
    return portKey(port) === this.#trusted || (this.#found && port.serialNumber !== undefined);
  }

  async #askAmong(ports: readonly ListedPort[]): Promise<ListedPort> {
    const ask = this.#ask;
    this.#ask = undefined;
    const candidates = ports.map((port) => ({ path: port.path, description: describePort(port) }));
    const path = await ask?.(candidates);
    const chosen = ports.find((port) => port.path === path);
    if (!chosen) throw undecided(candidates);
    this.#board = chosen;
    this.#trusted = portKey(chosen);
    return chosen;
  }

  /** Whatever next turns up at a vacated path may be another device. */
  #forgetVanished(ports: readonly ListedPort[]): void {
    const keys = new Set(ports.map(portKey));
    for (const port of this.#lastSeen) {
      const key = portKey(port);
      if (keys.has(key)) continue;
      this.#tried.delete(key);
      this.#bystanders.delete(key);
      if (key === this.#trusted) this.#trusted = undefined;
      if (this.#platform === 'linux' && port.vendorId === CH340_VENDOR) {
        this.#vanishedCh340 = port.path;
      }
    }
    this.#lastSeen = ports;
  }
}

function undecided(candidates: readonly PortCandidate[]): Failure {
  const ports = candidates.map(({ path, description: device }) =>
    phrase('port-with-device', { path, device }),
  );
  return new Failure(phrase('port-undecided', { ports }));
}
