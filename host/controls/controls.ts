import type { Cancel, Clock } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { PitEvent } from '../board/board.ts';
import { type Hollow, opponent, pitOf, type Rules, type Side, sideOf } from '../engine/index.ts';
import type { Hint } from '../table/coach.ts';
import { isOwnRequest } from '../table/rights.ts';
import {
  allows,
  type Command,
  type Origin,
  type Outcome,
  playablePits,
  playsHere,
  type Table,
  type TableState,
  type Update,
} from '../table/table.ts';
import { shownNamerOf } from '../words/narration.ts';
import type { HintSource } from './hints.ts';
import { type Dimmer, Menu } from './menu.ts';
import { Overlays, previewedMove } from './overlays.ts';
import { Presses } from './presses.ts';
import type { Activity, Interaction, Scene, Task } from './scene.ts';
import type { ControlSettings, Pieces } from './settings.ts';
import { Sleep } from './sleep.ts';
import { PREVIEW_PACE, WAIT_MS } from './timings.ts';
import { Toss } from './toss.ts';
import { isOwed, type WayParts, type WayToPlay, wayToPlay } from './way-to-play.ts';

export interface ControlSources {
  readonly coach: HintSource;
  /** The named rule sets that the menu offers. */
  ruleSets(): readonly Rules[];
  readonly dimmer: Dimmer;
}

/** Turns picks into commands, and keeps the interaction that lights and screens show. */
export class Controls {
  /** Fires whenever the scene changes by more than the passing of time. */
  readonly changes = new Emitter();
  /** The speed of animations, in percent. */
  pace: number;
  /** Whether one game leads to the next. At a lesson's table it does not. */
  offersNextGame = true;
  readonly #ruleSets: ControlSources['ruleSets'];
  readonly #table: Table;
  readonly #clock: Clock;
  readonly #wayParts: WayParts;
  #way: WayToPlay;
  readonly #menu: Menu;
  readonly #toss: Toss;
  readonly #overlays: Overlays;
  readonly #sleep: Sleep;
  readonly #unsubscribe: Cancel;
  #resting: Activity | undefined;
  #suggestion: Activity | undefined;
  #lent = false;
  #task: Task | undefined;

  constructor(
    table: Table,
    clock: Clock,
    { pieces, pace, sensors }: ControlSettings,
    { coach, ruleSets, dimmer }: ControlSources,
  ) {
    this.#table = table;
    this.#clock = clock;
    this.#ruleSets = ruleSets;
    this.pace = pace;
    const changed = (): void => this.#changed();
    this.#menu = new Menu(clock, dimmer, changed);
    this.#sleep = new Sleep(clock, changed);
    this.#overlays = new Overlays(clock, coach, changed);
    this.#toss = new Toss(
      clock,
      changed,
      (side) => void this.send({ type: 'first', side }, { via: 'board' }),
    );
    const hands = new Presses(table, this, {
      way: () => this.#way,
      asleep: () => this.#sleep.asleep,
      changed,
      toss: (hollow) => this.#toss.touch(hollow),
      pick: (hollow, origin) => this.#pick(hollow, origin),
      endPreview: () => this.#overlays.preview.clear(),
      refuse: (hollows, reason) => this.#refuse(hollows, reason),
    });
    this.#wayParts = { table, clock, sensors, hands, pace: () => this.pace, changed };
    this.#way = wayToPlay(pieces, this.#wayParts);
    this.#unsubscribe = table.updates.subscribe((update) => this.#follow(update));
    if (table.state.choosing) this.#toss.start();
  }

  get scene(): Scene {
    const now = this.#clock.now();
    const [cover, ofMode] = [this.#cover, this.#way.mode.activity];
    const busy = cover ?? ofMode ?? this.#suggestion;
    this.#resting = busy ? undefined : (this.#resting ?? { type: 'resting', since: now });
    const { pieces, reader, mode } = this.#way;
    return {
      state: this.#table.state,
      interaction: {
        pieces,
        activity: busy ?? (this.#resting as Activity),
        covered: cover && ofMode,
        held: reader.held,
        filling: reader.filling,
        refusal: this.#overlays.refusal.shown,
        layout: mode.chores?.layout,
        canGoBack: mode.chores?.canGoBack,
        lent: this.#lent,
        asleep: this.#sleep.asleep && !this.#lent,
        nextGameBy: this.#nextGameBy,
        task: this.#task,
      },
      now,
    };
  }

  handlePit(event: PitEvent): void {
    this.#way.reader.handlePit(event);
  }

  /** Wakes the lights, or keeps them awake. A screen calls it before it presses an emulated pin, or that press would only wake the lights. */
  wake(): void {
    if (this.#sleep.asleep) this.#clearAndRedraw();
    else this.#sleep.postpone();
  }

  /** Forgets the presses in progress, as when the board is lost or found. */
  release(): void {
    this.#sleep.postpone();
    this.#way.reader.release();
    this.#way.mode.sense?.(false);
    this.#changed();
  }

  /** Changes the way to play, as when another kind of board is connected. What was being shown or asked for is dropped. */
  setPieces(pieces: Pieces): void {
    if (pieces === this.#way.pieces) return;
    this.#way.reader.release();
    this.#way.mode.stop();
    this.#way = wayToPlay(pieces, this.#wayParts);
    this.#clearAndRedraw();
  }

  /** Another table borrows the board, or gives it back. Real seeds may then be anywhere. */
  setLent(lent: boolean): void {
    this.#lent = lent;
    if (!lent) this.#way.mode.chores?.layOut(this.#table.state.game);
    this.#way.mode.resume?.();
    this.release();
  }

  setTask(task: Task): void {
    this.#task = task;
    this.#changed();
  }

  /** Picks a pit from a screen: a choice in the menu, a throw, an answer to a chore, or a move. */
  tap(hollow: Hollow, origin: Origin): void {
    this.wake();
    this.#toss.touch(hollow);
    this.#pick(hollow, origin);
  }

  /** Shows where a pit's seeds would go, whoever's turn it is. */
  preview(hollow: Hollow): void {
    const move = previewedMove(this.#table.state.game, hollow);
    if (!move) return;
    this.#clear();
    this.#overlays.preview.show('preview', move, this.pace * PREVIEW_PACE, WAIT_MS.previewLinger);
    this.#changed();
  }

  /** Says that the present chore is done or, with `all`, that every seed is right. It skips a sowing. */
  acknowledge({ all = false } = {}): void {
    if (all) this.#way.mode.finish();
    else if (!this.#overlays.score.shown) this.#way.mode.next?.();
    this.#clearAndRedraw();
  }

  /** Shows the instruction for real seeds that was last said to be done. */
  goBack(): void {
    this.#way.mode.chores?.back();
    this.#way.mode.resume?.();
    this.#clearAndRedraw();
  }

  /** Whether something is being shown or done that a computer's move would cut into. */
  get busy(): boolean {
    const { activity, held } = this.scene.interaction;
    return activity.type !== 'resting' || held.length > 1;
  }

  hint(hollows: readonly Hollow[] = []): void {
    const { state } = this.#table;
    const { toMove } = state.game.position;
    if (!allows(state, 'hints')) this.#refuse(hollows, phrase('hints-are-off'));
    else if (!toMove || state.choosing || !playsHere(state, toMove))
      this.#refuse(hollows, phrase('hint-out-of-turn'));
    else if (isOwed(this.#way) && this.#way.mode.activity?.type === 'chore')
      this.#refuse(hollows, phrase('seeds-first'));
    else {
      this.#menu.close();
      this.#clear();
      this.#overlays.hints.ask(state.game);
    }
  }

  /** Has the stores count out their seeds, that of `side` first. */
  showScore(side: Side): void {
    this.#menu.close();
    this.#clear();
    this.#overlays.showScore(this.#table.state.game.position.seeds, side);
    this.#changed();
  }

  /** Points out a move. For a person here it waits behind any chore, and stays until the game moves on. */
  suggest(hint: Hint): void {
    if (playablePits(this.#table.state).length === 0) this.#overlays.hints.show(hint);
    else this.#suggestion = { type: 'hint', hint, since: this.#clock.now() };
    this.#changed();
  }

  /** With `waits` the menu does not close by itself, since someone is reading it on a screen. */
  toggleMenu(
    side: Side,
    { page, waits = false }: { page?: 'opponent'; waits?: boolean } = {},
  ): void {
    if (this.#task) {
      this.#refuse([], phrase('not-in-a-puzzle'));
      return;
    }
    if (this.#menu.activity) this.#menu.close();
    else this.#menu.open(this.#table.state, side, this.#ruleSets(), page, waits);
    this.#clearAndRedraw();
  }

  /** Every command from someone at this host goes through here. A refusal is shown on all screens, and on `hollows`. */
  async send(command: Command, origin: Origin, hollows: readonly Hollow[] = []): Promise<Outcome> {
    this.wake();
    const outcome = await this.#table.send(command, origin);
    if (!outcome.ok) this.#refuse(hollows, outcome.reason);
    return outcome;
  }

  stop(): void {
    this.#unsubscribe();
    this.#way.reader.release();
    this.#way.mode.stop();
    this.#menu.close();
    this.#toss.stop();
    this.#clear();
    this.#sleep.stop();
  }

  /** What is shown in place of the game. */
  get #cover(): Activity | undefined {
    return this.#menu.activity ?? this.#toss.activity ?? this.#overlays.activity;
  }

  /** Sensors cannot tell a pick from hands that clear up the seeds, so with them only a gesture starts the next game. */
  get #nextGameBy(): Interaction['nextGameBy'] {
    const { game, here, request } = this.#table.state;
    const goesOn = this.#task ? !this.#task.solved : game.position.toMove;
    if (goesOn || !this.offersNextGame || here?.length === 0) return undefined;
    // Asking again would replace what was asked for by a plain new game.
    if (request?.command.type === 'new' && isOwnRequest(this.#table.state)) return undefined;
    return this.#way.pieces === 'sensed' ? 'gesture' : 'tap';
  }

  #pick(hollow: Hollow, origin: Origin): void {
    const { choosing, game } = this.#table.state;
    const { toMove } = game.position;
    if (this.#menu.activity) {
      const setup = this.#menu.pick(hollow);
      if (setup) void this.send({ type: 'new', setup }, { via: origin.via });
      this.#clearAndRedraw();
    } else if (choosing || this.#scoreHidesChore || this.#way.mode.pick?.(hollow))
      this.#clearAndRedraw();
    else if (this.#nextGameBy) this.#pickAfterGame(hollow, origin);
    else if (toMove && toMove !== sideOf(hollow))
      this.#refuse([hollow], wrongRow(this.#table.state, toMove));
    else void this.send({ type: 'move', pit: pitOf(hollow) }, origin, [hollow]);
  }

  /** A press must not say "done" to an instruction that is out of sight. Sensors see the work itself. */
  get #scoreHidesChore(): boolean {
    return (
      this.#overlays.score.shown !== undefined && this.#way.pieces === 'seeds' && isOwed(this.#way)
    );
  }

  #pickAfterGame(hollow: Hollow, origin: Origin): void {
    const {
      interaction: { activity },
      now,
    } = this.scene;
    if (activity.type !== 'resting') this.acknowledge({ all: true });
    else if (now - activity.since >= WAIT_MS.result)
      void this.send({ type: 'new' }, origin, [hollow]);
  }

  #refuse(hollows: readonly Hollow[], reason: Phrase): void {
    this.#overlays.showRefusal(hollows, reason);
    this.#changed();
  }

  #follow(update: Update): void {
    if (update.event.type === 'status') {
      this.#sleep.postpone();
      this.#overlays.refusal.clear();
      if (!allows(update.state, 'hints')) this.#overlays.hints.clear();
      this.#changed();
      return;
    }
    this.#suggestion = undefined;
    if (update.event.type === 'start') this.#menu.close();
    this.#way.mode.follow(update);
    if (update.state.choosing) this.#toss.start();
    else this.#toss.stop();
    this.#clearAndRedraw();
  }

  #changed(): void {
    // A covered sowing is finished at once. If it resumed later, seeds would leave their pits again.
    if (this.#cover && this.#way.mode.activity?.type === 'sowing') this.#way.mode.finish();
    this.changes.emit();
  }

  #clearAndRedraw(): void {
    this.#clear();
    this.#changed();
  }

  /** Something has happened, so whatever was shown over the game is out of date. */
  #clear(): void {
    this.#sleep.postpone();
    this.#resting = undefined;
    this.#overlays.clear();
  }
}

/** Why a pit of the row that is not `toMove` cannot be played. */
function wrongRow(state: TableState, toMove: Side): Phrase {
  const name = shownNamerOf(state);
  return playsHere(state, opponent(toMove))
    ? phrase('not-your-turn', { name: name(toMove) })
    : phrase('not-your-pit', { name: name(opponent(toMove)) });
}
