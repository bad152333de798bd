import { Alarm, type Cancel } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import { Failure } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import type { SerialBoard } from '../board/serial/serial-board.ts';
import type { SessionContext } from '../context/context.ts';
import { BLANK_SETUP, decodeSetup, encodeSetup, type StoredSetup } from '../eeprom/stored-setup.ts';
import { settingsPath } from '../store/settings.ts';
import type { Settings } from '../store/settings-keys.ts';
import type { SetupNotice, SetupOffer } from '../table/setup-offer.ts';
import type { BoardOptions } from './board-options.ts';
import { type BoardSetup, boardFrom, setupAsSettings, storedFormOf } from './board-setup.ts';
import { readCopies, writeCopies } from './copied-settings.ts';
import { setupNoticeOf } from './setup-notice.ts';

/** A slider sends many values, and each that is stored wears the EEPROM. */
const BRIGHTNESS_REST_MS = 2000;

/** How the board that is plugged in is built and played: what it has stored, under the settings and the flags. */
export class LiveSetup implements SetupOffer {
  /** Fires when `current` or `notice` may have changed. */
  readonly changes = new Emitter();
  readonly #context: SessionContext;
  readonly #resting: Alarm;
  readonly #told = new Set<string>();
  #options: BoardOptions;
  #written: Partial<Settings>;
  #copies: Partial<Settings>;
  #stored: StoredSetup | undefined;
  #serial: SerialBoard | undefined;
  #subscriptions: Cancel[] = [];
  #current: BoardSetup;
  #notice: SetupNotice | undefined;
  /** A brightness that was set here, and that the board does not have yet. */
  #owed: number | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  #inExhibition = false;

  /** Throws an `InputError` if the options do not fit the settings. */
  constructor(options: BoardOptions, context: SessionContext) {
    const { platform, written } = context;
    this.#options = options;
    this.#context = context;
    this.#written = written;
    this.#resting = new Alarm(platform.clock);
    this.#copies = readCopies(platform.home, options.kind);
    this.#current = boardFrom(options, written);
  }

  get current(): BoardSetup {
    return this.#current;
  }

  /** What the board that was last connected has stored. */
  get stored(): StoredSetup | undefined {
    return this.#stored;
  }

  get notice(): SetupNotice | undefined {
    return this.#serial?.eeprom && this.#notice;
  }

  /** The written settings that outrank a board which has stored this. */
  outranking(stored: StoredSetup | undefined): Partial<Settings> {
    if (!stored) return this.#written;
    const owed =
      this.#owed === undefined ? {} : { [`${this.#options.kind} brightness`]: this.#owed };
    const own = Object.entries(this.#written).filter(
      ([key, value]) => value !== this.#copies[key as keyof Settings],
    );
    return { ...Object.fromEntries(own), ...owed };
  }

  /** Goes by that until a board says otherwise. */
  assume(stored: StoredSetup | undefined): void {
    this.#stored = stored;
    this.#current = boardFrom(this.#options, this.outranking(stored), stored);
    const { wiring, controls } = this.#current;
    this.#serial?.configure(wiring, controls.pieces !== 'sensed');
    this.changes.emit();
  }

  /** From now on, each board that connects is asked. */
  follow(serial: SerialBoard): void {
    this.#serial = serial;
    this.#subscriptions = [
      serial.readings.subscribe(({ setup }) => this.#meet(setup)),
      serial.connections.subscribe(({ state }) => {
        // A new polarity starts another handshake, of which nobody must hear before this one.
        if (state === 'connected') void Promise.resolve().then(() => this.#connected(serial));
      }),
    ];
  }

  /** Leaves the board's driver to someone else. */
  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#resting.clear();
  }

  /** Takes effect at once, and is stored on the board once it has come to rest. */
  setBrightness(percent: number): void {
    this.#options = { ...this.#options, brightness: undefined };
    this.#written = { ...this.#written, [`${this.#options.kind} brightness`]: percent };
    this.#owed = percent;
    this.assume(this.#stored);
    this.#resting.set(BRIGHTNESS_REST_MS, () => void this.settled());
  }

  /** A brightness waits for the end of an exhibition. */
  setExhibition(on: boolean): void {
    const ended = this.#inExhibition && !on;
    this.#inExhibition = on;
    if (ended) void this.settled();
  }

  /** Stores at once a brightness that is waiting, if it can be. */
  async settled(): Promise<void> {
    this.#resting.clear();
    await this.#inTurn(async () => {
      const [brightness, eeprom] = [this.#owed, this.#serial?.eeprom];
      if (brightness === undefined || !eeprom || this.#inExhibition) return;
      const stored = decodeSetup(eeprom.contents.setup);
      // The defaults must not come to look like the wiring of a board that has lost or lacks its own.
      if (!stored && this.#noticeOf(eeprom.contents.setup)) return;
      const base = stored ?? BLANK_SETUP;
      await this.#write({ ...base, wiring: { ...base.wiring, brightness } });
    });
  }

  /**
   * Resolves once the board has it for good, and otherwise rejects with a `Failure`. `saved` is what
   * has just gone into the settings. Every line that agrees with the board is then only a copy of it.
   */
  async store(setup = storedFormOf(this.#current), saved: Partial<Settings> = {}): Promise<void> {
    this.#written = { ...this.#written, ...saved };
    if (!(await this.#inTurn(() => this.#write(setup))))
      throw new Failure(phrase('setup-not-stored'));
    const agreed = Object.entries(setupAsSettings(setup, this.#options.kind)).filter(
      ([key, value]) => this.#written[key as keyof Settings] === value,
    );
    // The simulator is built from its settings, which therefore always count.
    if (this.#options.kind === 'board') this.#markAsCopies(Object.fromEntries(agreed));
  }

  async accept(): Promise<void> {
    // The second of two taps finds nothing on offer.
    if (!this.notice?.storable) return;
    const notice = this.#notice;
    this.dismiss();
    try {
      await this.store();
    } catch (error) {
      this.#notice ??= notice;
      throw error;
    }
    this.#context.say(phrase('setup-now-stored'));
  }

  dismiss(): void {
    this.#notice = undefined;
    this.changes.emit();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#writing.then(work);
    this.#writing = done;
    return done;
  }

  async #write(setup: StoredSetup): Promise<boolean> {
    const eeprom = this.#serial?.eeprom;
    if (!eeprom) return false;
    const bytes = encodeSetup(setup);
    const has = (): boolean => eeprom.contents.setup.bytes.join() === bytes.join();
    if (!has() && !((await eeprom.store('setup', bytes)) && has())) return false;
    this.#stored = setup;
    const { brightness } = setup.wiring;
    if (brightness === this.#written[`${this.#options.kind} brightness`]) this.#share(brightness);
    return true;
  }

  #share(brightness: number): void {
    this.#markAsCopies({ [`${this.#options.kind} brightness`]: brightness });
    this.#owed = undefined;
  }

  #markAsCopies(values: Partial<Settings>): void {
    const copies = { ...this.#copies, ...values };
    if (JSON.stringify(copies) !== JSON.stringify(this.#copies))
      writeCopies(this.#context.platform.home, this.#options.kind, copies);
    this.#copies = copies;
  }

  #meet(part: EepromPart): void {
    const stored = decodeSetup(part);
    const [was, is] = [this.#stored ?? BLANK_SETUP, stored ?? BLANK_SETUP];
    // One that was chosen on the board meanwhile is the later choice.
    if (this.#owed !== undefined && stored && was.wiring.brightness !== is.wiring.brightness)
      this.#share(this.#owed);
    this.assume(stored);

    const notice = this.#noticeOf(part);
    // What was answered is not asked again after every hiccup of the cable.
    if (!notice || this.#tell(notice.message, part.bytes)) this.#notice = notice;
    else if (this.#notice) this.#notice = notice;
    const { brightness } = this.#current.wiring;
    const isAsked = this.#owed !== undefined || this.#options.brightness !== undefined;
    if (stored && !isAsked && brightness !== stored.wiring.brightness)
      this.#tell(
        phrase('brightness-overridden', {
          key: `${this.#options.kind} brightness`,
          brightness,
          own: stored.wiring.brightness,
        }),
      );
  }

  #connected(serial: SerialBoard): void {
    if (serial.connection.state !== 'connected' || this.#subscriptions.length === 0) return;
    if (!this.#resting.pending) void this.settled();
  }

  #noticeOf(part: EepromPart): SetupNotice | undefined {
    return setupNoticeOf(
      part,
      this.#options,
      this.outranking(decodeSetup(part)),
      settingsPath(this.#context.platform.home),
    );
  }

  /** Says it once for each board, and gives whether that was now. */
  #tell(message: Phrase, board: readonly number[] = []): boolean {
    const key = JSON.stringify([message, board]);
    if (this.#told.has(key)) return false;
    this.#told.add(key);
    this.#context.say(message);
    return true;
  }
}
