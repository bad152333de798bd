import { Alarm, type Cancel } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import { Failure } from '../base/errors.ts';
import { sameItems } from '../base/lists.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import type { SerialBoard } from '../board/serial/serial-board.ts';
import type { SessionContext } from '../context/context.ts';
import type { Pieces } from '../controls/settings.ts';
import { decodeSetup, encodeSetup, type StoredSetup } from '../eeprom/stored-setup.ts';
import type { Settings } from '../store/settings-keys.ts';
import type { SetupNotice, SetupOffer } from '../table/setup-offer.ts';
import type { BoardOptions } from './board-options.ts';
import {
  type BoardSetup,
  boardFrom,
  differingKeys,
  setupAsSettings,
  storedFormOf,
} from './board-setup.ts';
import { darkNoticeOf, setupNoticeOf, storeCommand } from './setup-notice.ts';

/** A slider sends many values, and each that is stored wears a physical EEPROM. */
const BRIGHTNESS_REST_MS = 2000;

/** How the board that is plugged in is built and played, and the way to change what it has stored. */
export class LiveSetup implements SetupOffer {
  /** Fires when `current`, `stored` or `notice` may have changed. */
  readonly changes = new Emitter();
  /** Changes that a player's choice makes to the settings, for a host to save. */
  readonly settingChanges = new Emitter<Partial<Settings>>();
  readonly #say: SessionContext['say'];
  readonly #hasEditableSettings: boolean;
  readonly #resting: Alarm;
  readonly #told = new Set<string>();
  #options: BoardOptions;
  #written: Partial<Settings>;
  #stored: StoredSetup | undefined;
  #serial: SerialBoard | undefined;
  #subscriptions: Cancel[] = [];
  #current: BoardSetup;
  #notice: SetupNotice | undefined;
  #unsavedBrightness: number | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  #inExhibition = false;

  constructor(
    options: BoardOptions,
    written: Partial<Settings>,
    { platform, say }: SessionContext,
  ) {
    this.#options = options;
    this.#written = written;
    this.#say = say;
    this.#hasEditableSettings = !platform.hidesSettings;
    this.#resting = new Alarm(platform.clock);
    this.#current = boardFrom(options, written);
  }

  get current(): BoardSetup {
    return this.#current;
  }

  /** What the board that was last connected has stored. */
  get stored(): StoredSetup | undefined {
    return this.#stored;
  }

  /** The setup that the host would use if it had been started with no flags. */
  get withoutFlags(): StoredSetup {
    const options = {
      kind: this.#options.kind,
      attached: true,
      brightness: this.#unsavedBrightness,
    };
    const setup = boardFrom(options, this.#written, this.#stored);
    return { ...storedFormOf(setup), ...(this.#stored && { pace: this.#stored.pace }) };
  }

  get written(): Partial<Settings> {
    return this.#written;
  }

  /** A flag has set something that `choose` would replace. */
  get hasFlags(): boolean {
    const { pieces, currentCap, brightness } = this.#options;
    return (pieces ?? currentCap ?? brightness) !== undefined;
  }

  get hasUnsavedBrightness(): boolean {
    return this.#unsavedBrightness !== undefined;
  }

  get connected(): boolean {
    return this.#serial?.eeprom !== undefined;
  }

  get notice(): SetupNotice | undefined {
    return this.connected ? this.#notice : undefined;
  }

  /** Uses this setup until a connected board reports its own. */
  assume(stored: StoredSetup | undefined): void {
    this.#stored = stored;
    const brightness = this.#unsavedBrightness ?? this.#options.brightness;
    this.#current = boardFrom({ ...this.#options, brightness }, this.#written, stored);
    const { wiring, controls } = this.#current;
    this.#serial?.configure(wiring, controls.pieces !== 'sensed');
    this.changes.emit();
  }

  /** From now on, reads the stored setup of each board that connects. */
  follow(serial: SerialBoard): void {
    this.#serial = serial;
    this.#subscriptions = [
      serial.readings.subscribe(({ setup }) => this.#onSetupRead(setup)),
      serial.connections.subscribe(({ state }) => {
        // Deferred: a new polarity starts another handshake, and listeners must get this event first.
        if (state === 'connected') void Promise.resolve().then(() => this.#onConnected(serial));
      }),
    ];
  }

  /** Stops following the board, but leaves its driver running. */
  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#resting.clear();
  }

  /** The brightness changes at once, and is saved when the slider has stopped moving. */
  setBrightness(percent: number): void {
    this.#options = { ...this.#options, brightness: undefined };
    this.#unsavedBrightness = percent;
    this.assume(this.#stored);
    const wears = this.#stored && this.#options.kind === 'board';
    this.#resting.set(wears ? BRIGHTNESS_REST_MS : 0, () => void this.settled());
  }

  /** During an exhibition, a new brightness is not stored until the exhibition ends. */
  setExhibition(on: boolean): void {
    const ended = this.#inExhibition && !on;
    this.#inExhibition = on;
    if (ended) void this.settled();
  }

  /** Saves at once a brightness that is waiting, if it can be. */
  async settled(): Promise<void> {
    this.#resting.clear();
    await this.#inTurn(async () => {
      const [brightness, stored] = [this.#unsavedBrightness, this.#stored];
      if (brightness === undefined || !this.connected) return;
      if (!stored) {
        // Storing it would store the default wiring too, as if the board had learnt that.
        this.#changeSettings({ [`${this.#options.kind} brightness`]: brightness });
        this.#unsavedBrightness = undefined;
      } else if (!this.#inExhibition) await this.#storeChoice(stored, { brightness });
    });
  }

  /** Resolves once the board has it and it has been read back, and otherwise rejects with a `Failure`. */
  async store(setup: StoredSetup): Promise<void> {
    if (!(await this.#inTurn(() => this.#write(setup))))
      throw new Failure(phrase('setup-not-stored'));
  }

  /** Changes these in a board's setup, and uses them at once. Rejects as `store` does. */
  async choose(pieces: Pieces, maxMilliamps: number): Promise<void> {
    await this.#inTurn(async () => {
      const stored = this.#stored;
      if (!stored) throw new Failure(phrase('board-settings-no-wiring'));
      const brightness = this.#unsavedBrightness ?? stored.wiring.brightness;
      if (!(await this.#storeChoice({ ...stored, pieces }, { maxMilliamps, brightness })))
        throw new Failure(phrase('setup-not-stored'));
      this.#options = {
        ...this.#options,
        pieces: undefined,
        currentCap: undefined,
        brightness: undefined,
      };
      this.#notice = undefined;
      this.assume(this.#stored);
    });
  }

  async accept(): Promise<void> {
    const { notice } = this;
    // The second of two taps finds nothing on offer.
    if (!notice?.storable) return;
    this.dismiss();
    try {
      await this.store(this.withoutFlags);
    } catch (error) {
      this.#notice ??= notice;
      throw error;
    }
    this.assume(this.#stored);
    this.#say(phrase('setup-now-stored'));
  }

  dismiss(): void {
    this.#notice = undefined;
    this.changes.emit();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#writing.then(work);
    this.#writing = done.catch(() => {});
    return done;
  }

  async #write(setup: StoredSetup): Promise<boolean> {
    const eeprom = this.#serial?.eeprom;
    if (!eeprom) return false;
    const bytes = encodeSetup(setup);
    const has = (): boolean => sameItems(eeprom.contents.setup.bytes, bytes);
    if (!has() && !((await eeprom.store('setup', bytes)) && has())) return false;
    this.#stored = setup;
    return true;
  }

  async #storeChoice(base: StoredSetup, choice: Partial<StoredSetup['wiring']>): Promise<boolean> {
    const { kind } = this.#options;
    const before = setupAsSettings(this.#stored ?? base, kind);
    const setup = { ...base, wiring: { ...base.wiring, ...choice } };
    if (!(await this.#write(setup))) return false;
    if (this.#unsavedBrightness === choice.brightness) this.#unsavedBrightness = undefined;
    // A line left behind would undo the choice at the next `setup --store`, or the simulator's next start.
    const outdated = differingKeys(setupAsSettings(setup, kind), before).filter(
      (key) => key in this.#written,
    );
    if (outdated.length > 0)
      this.#changeSettings(Object.fromEntries(outdated.map((key) => [key, undefined])));
    this.assume(setup);
    return true;
  }

  /** `undefined` removes a line. */
  #changeSettings(changes: Partial<Settings>): void {
    const lines = Object.entries({ ...this.#written, ...changes });
    this.#written = Object.fromEntries(lines.filter(([, value]) => value !== undefined));
    this.settingChanges.emit(changes);
  }

  #onSetupRead(part: EepromPart): void {
    const { kind } = this.#options;
    const stored = decodeSetup(part);
    // It is another board, or one on which a later choice was made.
    if (this.#stored && !sameItems(encodeSetup(this.#stored), part.bytes))
      this.#unsavedBrightness = undefined;
    this.assume(stored);

    const ignored = differingKeys(setupAsSettings(this.withoutFlags, kind), this.#written).join(
      ', ',
    );
    if (ignored && this.#hasEditableSettings)
      this.#tell(
        phrase('settings-ignored', { keys: ignored, command: storeCommand(this.#options) }),
      );
    const notice =
      setupNoticeOf(part, this.withoutFlags, this.#options) ?? darkNoticeOf(this.#current.wiring);
    // A notice that the user has answered does not come back each time the cable reconnects.
    if (!notice || this.#tell(notice.message, part.bytes) || this.#notice) this.#notice = notice;
  }

  #onConnected(serial: SerialBoard): void {
    if (serial.connection.state !== 'connected' || this.#subscriptions.length === 0) return;
    if (!this.#resting.pending) void this.settled();
  }

  /** Says the message once for each board. Returns false if it was said before. */
  #tell(message: Phrase, board: readonly number[] = []): boolean {
    const key = JSON.stringify([message, board]);
    if (this.#told.has(key)) return false;
    this.#told.add(key);
    this.#say(message);
    return true;
  }
}
