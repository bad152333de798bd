import type { Clock } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import {
  earlierPositions,
  type Game,
  type Hollow,
  legalPits,
  type Move,
  pitOf,
  playMove,
  type Seeds,
  SIDES,
  type Side,
  score,
  sideOf,
  total,
} from '../engine/index.ts';
import { type HintSource, Hints } from './hints.ts';
import { Playback } from './playback.ts';
import type { Activity, Refusal } from './scene.ts';
import { countingMs } from './timings.ts';
import { Transient } from './transient.ts';

/** Long enough to read twice. After that, what a refusal says may no longer be true. */
const REFUSAL_MS = 8000;

/** What is shown over the game for a few seconds, or until something else happens. */
export class Overlays {
  readonly preview: Playback;
  readonly hints: Hints;
  readonly score: Transient<Activity>;
  readonly refusal: Transient<Refusal>;
  readonly #clock: Clock;

  constructor(clock: Clock, coach: HintSource, changed: () => void) {
    this.#clock = clock;
    this.preview = new Playback(clock, changed);
    this.hints = new Hints(clock, coach, changed);
    this.score = new Transient(clock, changed);
    this.refusal = new Transient(clock, changed);
  }

  get activity(): Activity | undefined {
    return this.preview.activity ?? this.score.shown ?? this.hints.activity;
  }

  showScore(seeds: Seeds, side: Side): void {
    const ms = total(SIDES.map((each) => countingMs(score(seeds, each))));
    this.score.show({ type: 'score', side, since: this.#clock.now() }, ms);
  }

  showRefusal(hollows: readonly Hollow[], reason: Phrase): void {
    this.refusal.show({ hollows, reason, at: this.#clock.now() }, REFUSAL_MS);
  }

  clear(): void {
    for (const overlay of [this.refusal, this.preview, this.hints, this.score]) overlay.clear();
  }
}

/** The move that a pit would make if it were its side's turn, unless that would be illegal. */
export function previewedMove(game: Game, hollow: Hollow): Move | undefined {
  const { rules, position } = game;
  const turn = { ...position, toMove: position.toMove && sideOf(hollow) };
  if (!legalPits(turn, rules).includes(pitOf(hollow))) return undefined;
  return playMove(rules, turn, pitOf(hollow), earlierPositions(game));
}
