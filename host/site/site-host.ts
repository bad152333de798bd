import { Alarm, type Clock } from '../base/clock.ts';
import { Failure, InputError, reasonOf } from '../base/errors.ts';
import { Lifetime } from '../base/lifetime.ts';
import { PausableClock } from '../base/pausable-clock.ts';
import { type Phrase, paragraph, phrase } from '../base/phrase.ts';
import { Signal } from '../base/signal.ts';
import type { FolderKeeper } from '../browser/folder-keeper.ts';
import { browserPlatform } from '../browser/platform.ts';
import { WebSerialConnector } from '../browser/serial/web-serial-connector.ts';
import type { Caller } from '../context/context.ts';
import type { Platform } from '../context/platform.ts';
import { hostVisit } from '../features/invites/site/visit-host.ts';
import { hostGuide } from '../features/setup/site/guide-host.ts';
import type { ToGuide } from '../features/setup/site/messages.ts';
import { PageHost } from '../rpc/page-host.ts';
import type { SessionOptions } from '../session/options.ts';
import { openSession, type Session } from '../session/session.ts';
import { setAside } from '../store/damaged.ts';
import { readSettings, SETTINGS_FILE } from '../store/settings.ts';
import { guestsOf } from '../table/table.ts';
import type { FromWorker, Occupation, ToWorker } from './messages.ts';

/** Long enough for a press that is under way to become a move. */
const PAUSE_AFTER_MS = 1500;
const SIMULATED_RESTING_FRAME_MS = 100;
/** What a terminal needs to be told, and a page shows anyway. */
const ROUTINE: readonly Phrase['code'][] = [
  'resumed',
  'waiting-for-table',
  'invite-unknown',
  'seat-taken',
  'broker-connected',
  'broker-silent',
  'broker-forbidden',
  'broker-wants-password',
  'broker-wrong-password',
  'class-key-refused',
];

interface Running {
  readonly occupation: Occupation;
  readonly lifetime: Lifetime;
  readonly clock: PausableClock;
  /** Of the lights and the simulator. */
  readonly lightsClock: PausableClock;
  readonly requests: Signal<string>;
  session?: Session;
  /** A visit's wait for its table, which the end of the lifetime cuts short. */
  arriving?: Promise<void>;
  guide?: (message: ToGuide) => void;
}

/** The host of the browser edition, which has one page. */
export class SiteHost {
  readonly #keeper: FolderKeeper;
  readonly #clock: Clock;
  readonly #post: (message: FromWorker) => void;
  readonly #pausing: Alarm;
  #running: Running | undefined;
  #connector: WebSerialConnector | undefined;
  /** Each occupation ends before the next begins. */
  #turns: Promise<void> = Promise.resolve();
  #visible = true;
  #attention = new AbortController();

  constructor(keeper: FolderKeeper, clock: Clock, post: (message: FromWorker) => void) {
    this.#keeper = keeper;
    this.#clock = clock;
    this.#post = (message) => keeper.whenSaved(() => post(message));
    this.#pausing = new Alarm(clock);
    keeper.changes.subscribe((state) => post({ type: 'storage', state }));
    post({ type: 'storage', state: keeper.state });
    this.#setAsideBadSettings();
  }

  receive(message: ToWorker): void {
    switch (message.type) {
      case 'occupy':
        this.#turns = this.#turns.then(() => this.#occupy(message.occupation));
        break;
      case 'serial':
        this.#connector = new WebSerialConnector(
          message.channel,
          this.#clock,
          this.#keeper.whenSaved,
        );
        break;
      case 'files':
        this.#post({ type: 'files', files: [...this.#keeper.folder.files.values()] });
        break;
      case 'request':
        // A tap needs the simulator, whatever the browser has said of the page.
        if (this.#attention.signal.aborted) this.#wake();
        this.#running?.requests.emit(message.text);
        break;
      case 'guide':
      case 'rehearsal':
      case 'rehearsal-play':
        this.#running?.guide?.(message);
        break;
      case 'visible':
        this.#visible = message.visible;
        // A tab that was frozen may have missed the news of another.
        if (message.visible) this.#keeper.check();
        this.#wake();
        break;
    }
  }

  readonly #say = (message: Phrase): void => {
    if (!ROUTINE.includes(message.code)) this.#post({ type: 'notice', message });
  };

  /** A Node host stops, so that its owner can mend the file. In a browser, nobody can. */
  #setAsideBadSettings(): void {
    const { folder } = this.#keeper;
    try {
      readSettings(folder);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const aside = setAside(folder, SETTINGS_FILE, error);
      if (aside) this.#say(paragraph(error.reason, aside));
    }
  }

  async #occupy(occupation: Occupation): Promise<void> {
    this.#pausing.clear();
    const last = this.#running;
    this.#running = undefined;
    last?.clock.resume();
    last?.lightsClock.resume();
    last?.lifetime.end();
    await last?.arriving;
    await last?.lifetime.close().catch((error) => this.#say(reasonOf(error)));

    const running: Running = {
      occupation,
      lifetime: new Lifetime(),
      clock: new PausableClock(this.#clock),
      lightsClock: new PausableClock(this.#clock),
      requests: new Signal(),
    };
    this.#running = running;
    const { lifetime, clock, lightsClock } = running;
    const platform = browserPlatform({
      keeper: this.#keeper,
      clock,
      lightsClock,
      attention: () => this.#attention.signal,
      hireThinker: (channel) => this.#post({ type: 'thinker', channel }),
      serialConnector: async () =>
        this.#connector ?? Promise.reject(new Failure(phrase('serial-none-chosen'))),
    });
    const caller: Caller = {
      lifetime,
      say: this.#say,
      brokerTrouble: (problem) => this.#post({ type: 'broker', problem }),
    };
    const lobby = new PageHost({ hosted: occupation.type !== 'visit' });
    const host = async (options: SessionOptions, on: Platform): Promise<void> => {
      try {
        running.session = await play(options, on, caller, lobby);
      } catch (error) {
        lobby.explain(reasonOf(error));
      }
    };
    if (occupation.type === 'play') await host(playingOn(occupation.board), platform);
    if (occupation.type === 'class') await host(attending(occupation.url), platform);
    if (occupation.type === 'visit')
      running.arriving = hostVisit(occupation.visit, platform, caller, lobby);
    this.#post({ type: 'occupied', occupation });
    if (occupation.type === 'workshop') {
      // Only a page that has been opened since can show this.
      lobby.explain(phrase('guide-letting-go'));
      running.guide = hostGuide(occupation.board, {
        platform,
        lifetime,
        post: this.#post,
        // In turn, so that the next occupation stops all that this starts.
        play: (practice) => {
          this.#turns = this.#turns.then(() =>
            this.#running === running ? host(playingOn('physical'), practice) : undefined,
          );
        },
      });
    }
    const closed = new Signal();
    lifetime.onEnd(() => closed.emit());
    lobby.welcome(
      {
        received: running.requests,
        closed,
        send: (text) => this.#running === running && this.#post({ type: 'answer', text }),
        close() {},
      },
      true,
    );
    this.#wake();
  }

  /** Lets everything run. In a hidden page, that lasts only a moment. */
  #wake(): void {
    this.#pausing.clear();
    if (this.#attention.signal.aborted) this.#attention = new AbortController();
    const running = this.#running;
    if (!running || running.occupation.board === 'physical') return;
    running.clock.resume();
    running.lightsClock.resume();
    // The page reckons the host's time from each view.
    running.session?.controls.changes.emit();
    if (!this.#visible) this.#pausing.set(PAUSE_AFTER_MS, () => this.#rest(running));
  }

  /** Chrome freezes a hidden tab that takes 5% of a core. Only a game with another host goes on. */
  #rest({ occupation, session, clock, lightsClock }: Running): void {
    this.#attention.abort();
    lightsClock.pause();
    const hasGuests = session && guestsOf(session.table.state).length > 0;
    if (occupation.board !== 'none' && !hasGuests) clock.pause();
  }
}

function playingOn(board: 'simulator' | 'physical'): SessionOptions {
  return {
    role: { type: 'host', game: {}, choosesBroker: true },
    board: { kind: board === 'physical' ? 'board' : 'simulator', attached: true, firmata: false },
    ...(board === 'simulator' && { restingFrameMs: SIMULATED_RESTING_FRAME_MS }),
  };
}

/** A school's tablet is spared the emulator. */
function attending(url: string): SessionOptions {
  return {
    role: { type: 'host', game: {}, classPart: { type: 'pupil', url } },
    board: { kind: 'simulator', attached: false },
    restingFrameMs: SIMULATED_RESTING_FRAME_MS,
  };
}

async function play(
  options: SessionOptions,
  platform: Platform,
  caller: Caller,
  lobby: PageHost,
): Promise<Session | undefined> {
  // Someone who opens the page should find that the near row works.
  const defaults = { first: 'south' } as const;
  const session = await openSession({ ...options, defaults, onScreen: true }, platform, caller);
  if (!session) return undefined;
  session.openPages(lobby);
  session.start();
  return session;
}
