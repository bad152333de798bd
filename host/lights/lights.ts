import { Alarm, type Clock } from '../base/clock.ts';
import { Emitter, type Source } from '../base/emitter.ts';
import type { Board, Frame } from '../board/board.ts';
import type { Scene } from '../controls/scene.ts';
import { isAtRest } from '../controls/shown.ts';
import { GLOW_MS } from './look.ts';
import { paint, paintPlain } from './paint.ts';
import { glowsOf } from './scene-glows.ts';

type Display = Pick<Board, 'pixelsPerHollow' | 'plain'>;

/** Draws a frame at once when the scene changes, and steadily in between. Asleep, it draws one dark frame. */
export class Lights {
  readonly frames = new Emitter<Frame>();
  readonly #controls: { readonly scene: Scene; readonly changes: Source<void> };
  readonly #alarm: Alarm;
  readonly #display: Display;
  readonly #restingFrameMs: number;
  #drawnAt = 0;
  #dark = false;
  #unsubscribe: (() => void) | undefined;

  constructor(
    controls: { readonly scene: Scene; readonly changes: Source<void> },
    clock: Clock,
    display: Display = { pixelsPerHollow: 1 },
    restingFrameMs: number = GLOW_MS.restingFrame,
  ) {
    this.#restingFrameMs = restingFrameMs;
    this.#display = display;
    this.#controls = controls;
    this.#alarm = new Alarm(clock);
  }

  start(): void {
    this.#unsubscribe = this.#controls.changes.subscribe(() => this.#draw(this.#sameInstant()));
    this.#draw();
  }

  stop(): void {
    this.#unsubscribe?.();
    this.#alarm.clear();
  }

  /** A press changes only its own light if nothing else moves on, and that line is the shortest. */
  #sameInstant(): Scene {
    const { scene } = this.#controls;
    if (this.#dark) return scene;
    const { activity, refusal } = scene.interaction;
    return { ...scene, now: Math.max(this.#drawnAt, activity.since, refusal?.at ?? 0) };
  }

  #draw(scene: Scene = this.#controls.scene): void {
    const { asleep = false } = scene.interaction;
    if (asleep && this.#dark) return;
    this.#dark = asleep;
    this.#drawnAt = scene.now;
    if (asleep) this.#alarm.clear();
    else
      this.#alarm.set(isAtRest(scene) ? this.#restingFrameMs : GLOW_MS.movingFrame, () =>
        this.#draw(),
      );
    const { pixelsPerHollow: pixels, plain } = this.#display;
    this.frames.emit(
      glowsOf(scene, pixels > 1).map((glow) => (plain ? paintPlain(glow) : paint(glow, pixels))),
    );
  }
}
