import { Alarm, type Cancel, type Clock } from '../base/clock.ts';
import { sameItems } from '../base/lists.ts';
import { LOG_ENTRY } from '../board/eeprom.ts';
import type { BoardEeprom } from '../board/serial/board-eeprom.ts';
import type { SerialBoard } from '../board/serial/serial-board.ts';
import { houseRulesInMenu } from '../controls/menu-layout.ts';
import type { Pieces } from '../controls/settings.ts';
import type { Rules } from '../engine/index.ts';
import type { RuleSets } from '../store/rule-sets.ts';
import type { Saving } from '../store/saving.ts';
import type { Table } from '../table/table.ts';
import { isExhibition } from '../table/takeback.ts';
import { entriesToCopy } from './copy.ts';
import { decodeGames } from './game-log.ts';
import { encodeHouseRules } from './stored-rules.ts';
import { BLANK_SETUP, decodeSetup, sameHollows } from './stored-setup.ts';

/** The longest game takes under 2 s to write. */
const FAREWELL_MS = 2500;

interface CopySources {
  readonly table: Table;
  readonly board: Pick<SerialBoard, 'eeprom' | 'connections' | 'wiring'>;
  readonly ruleSets: Pick<RuleSets, 'list' | 'changes'>;
  readonly clock: Clock;
  /** Of this host's games, if it keeps any. */
  readonly saving?: Saving;
  /** How the game is played now. */
  pieces(): Pieces;
}

/** Keeps the board's copy of the game current, and the house rules of its menu. */
export class CopyKeeper {
  readonly #sources: CopySources;
  #subscriptions: Cancel[] = [];
  #writing: Promise<void> | undefined;
  /** The connection that the fields below describe. */
  #eeprom: BoardEeprom | undefined;
  /** The entries of the log's newest game. */
  #newest: readonly number[] = [];
  /** The rules that were in play when the house rules were last brought up to date. */
  #offeredWith: Rules | undefined;

  constructor(sources: CopySources) {
    this.#sources = sources;
  }

  /** The board's copy is of a game that it will not go on with alone. */
  get needsHost(): boolean {
    return decodeGames(this.#newest)[0]?.opening.needsHost ?? false;
  }

  start(): void {
    const { table, board, ruleSets, saving } = this.#sources;
    this.#subscriptions = [
      table.updates.subscribe(() => this.#catchUp()),
      board.connections.subscribe(() => this.#catchUp()),
      ruleSets.changes.subscribe(() => {
        this.#offeredWith = undefined;
        this.#catchUp();
      }),
    ];
    if (saving) this.#subscriptions.push(saving.progress.subscribe(() => this.#catchUp()));
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
  }

  /** Waits until the board's copy is up to date, for `FAREWELL_MS` at most. */
  async settled(): Promise<void> {
    const patience = new Alarm(this.#sources.clock);
    await Promise.race([
      this.#writing,
      new Promise<void>((resolve) => patience.set(FAREWELL_MS, resolve)),
    ]);
    patience.clear();
  }

  /** Changes that come during a write are taken together by the next. */
  #catchUp(): void {
    // Deferred, so that the move's first light is sent before the write.
    this.#writing ??= Promise.resolve().then(async () => {
      for (let write = this.#nextWrite(); write; write = this.#nextWrite()) await write;
      this.#writing = undefined;
    });
  }

  #nextWrite(): Promise<unknown> | undefined {
    const { table, board, ruleSets, pieces, saving } = this.#sources;
    const { eeprom } = board;
    if (!eeprom || saving?.status === 'pending') return undefined;
    if (eeprom !== this.#eeprom) this.#meet(eeprom);
    const { state } = table;
    const { setup, houseRules } = eeprom.contents;
    const stored = decodeSetup(setup) ?? BLANK_SETUP;
    const entries = entriesToCopy(state, decodeGames(this.#newest)[0], {
      miswired: !sameHollows(board.wiring, stored.wiring),
      pieces: pieces(),
      storedPieces: stored.pieces,
      unsaved: saving?.status === 'failing',
    });
    if (entries.length > 0) {
      this.#newest = newestGame([...this.#newest, ...entries]);
      return eeprom.append(entries);
    }

    const { rules } = state.game;
    if (rules === this.#offeredWith || isExhibition(state) || state.here) return undefined;
    this.#offeredWith = rules;
    const sets = encodeHouseRules(houseRulesInMenu(rules, ruleSets.list()), houseRules);
    const isNews =
      (sets[0] !== 0 || houseRules.state === 'damaged') && !sameItems(sets, houseRules.bytes);
    return isNews ? eeprom.store('houseRules', sets) : undefined;
  }

  #meet(eeprom: BoardEeprom): void {
    this.#eeprom = eeprom;
    this.#newest = newestGame(eeprom.contents.log.bytes);
    this.#offeredWith = undefined;
    eeprom.changes.subscribe(() => this.#catchUp());
  }
}

function newestGame(entries: readonly number[]): readonly number[] {
  return entries.slice(Math.max(0, entries.lastIndexOf(LOG_ENTRY.begin)));
}
