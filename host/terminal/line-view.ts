import type { Writable } from 'node:stream';
import type { Cancel } from '../base/clock.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { Board, BoardConnection } from '../board/board.ts';
import { liveState } from '../table/live-state.ts';
import { ownSide, type Table, type Update } from '../table/table.ts';
import { english } from '../words/english.ts';
import { describeBeginning, describeEvent } from '../words/narration.ts';
import { describeTurn } from '../words/prompts.ts';
import { rulesTitle } from '../words/rules.ts';
import { scriptEnglish } from '../words/script-english.ts';
import { type GameView, type Shared, sharedAsText } from './notices.ts';
import { plainBoard } from './plain-board.ts';

export interface LineViewParts {
  readonly table: Table;
  readonly board: Board | undefined;
  readonly json: boolean;
  readonly output: Writable;
  readonly messages: Writable;
  /** More fields for each JSON object. */
  extra?(): object;
}

/** Prints the game at every change: as plain text, or as one JSON object a line. */
export class LineView implements GameView {
  readonly #parts: LineViewParts;
  #subscriptions: (Cancel | undefined)[] = [];
  #lastJson = '';
  #title: string | undefined;
  /** The last two, as a silent board goes from one to the other at every retry. */
  #troubles: string[] = [];

  constructor(parts: LineViewParts) {
    this.#parts = parts;
  }

  start(): void {
    const { table, board } = this.#parts;
    this.#subscriptions = [
      table.updates.subscribe((update) => this.#onUpdate(update)),
      board?.connections.subscribe((connection) => this.#onConnection(connection)),
    ];
    this.#print(phrase('opening-line', { rules: rulesTitle(table.state.game.rules) }));
  }

  say(message: string): void {
    this.#parts.messages.write(`${message}\n`);
  }

  /** Call it when the `extra` fields may have changed. */
  refresh(): void {
    if (this.#parts.json) this.#printJson();
  }

  share(shared: Shared): void {
    this.say(sharedAsText(shared));
  }

  stop(): void {
    for (const cancel of this.#subscriptions) cancel?.();
  }

  /** Scripts read the output, so a note is a message; and one that said `new` itself needs none. */
  #onUpdate(update: Update): void {
    const elsewhere = update.event.type === 'start' && update.via !== 'terminal';
    const note = elsewhere && describeBeginning(update.state);
    if (note) this.say(english(note));
    this.#print(describeEvent(update));
  }

  #onConnection(connection: BoardConnection): void {
    if (connection.state === 'searching') {
      const trouble = connection.problem ? english(connection.problem) : 'Looking for the board.';
      if (!this.#troubles.includes(trouble)) this.say(trouble);
      this.#troubles = [...this.#troubles.filter((each) => each !== trouble).slice(-1), trouble];
    } else {
      this.#troubles = [];
      const where = connection.path === 'simulator' ? 'in the simulator' : `on ${connection.path}`;
      if (!this.#parts.json) this.say(`Connected to the board ${where}.`);
    }
    if (this.#parts.json) this.#printJson();
  }

  #print(news: Phrase | undefined): void {
    const title = this.#parts.table.state.inClass?.title;
    if (title !== this.#title) this.say(`In the class, this table is ${title}.`);
    this.#title = title;
    const { table, json, output } = this.#parts;
    if (json) this.#printJson();
    else if (news === undefined) output.write(`${scriptEnglish(describeTurn(table.state))}\n\n`);
    else {
      const board = plainBoard(table.state.game.position.seeds, ownSide(table.state));
      output.write(
        `${scriptEnglish(news)}\n${board}\n${scriptEnglish(describeTurn(table.state))}\n\n`,
      );
    }
  }

  #printJson(): void {
    const { table, board, output, extra } = this.#parts;
    const state = liveState(table.state, board?.connection.state ?? 'none');
    const line = JSON.stringify({ ...state, ...extra?.() });
    if (line !== this.#lastJson) output.write(`${line}\n`);
    this.#lastJson = line;
  }
}
