/** Something for the user to copy or to scan, such as an invite. */
export interface Shared {
  readonly title: string;
  readonly text: string;
  /** Short enough to be said on one line, title and all. */
  readonly inline?: boolean;
  /** Nothing much can happen until it has been passed on. */
  readonly urgent?: boolean;
}

/** One way of showing a game in the terminal. */
export interface GameView {
  /** Tells the user something that is not part of the game. */
  say(message: string): void;
  share(shared: Shared): void;
}

export function sharedAsText({ title, text, inline }: Shared): string {
  return `${title}${inline ? ' ' : '\n'}${text}`;
}

/** Messages for the user. Those that come before there is a view to show them are kept for it. */
export class Notices {
  readonly #kept: ((view: GameView) => void)[] = [];
  #view: GameView | undefined;
  #meanwhile: ((message: string) => void) | undefined;
  #willBeCovered = false;

  readonly say = (message: string): void => {
    if (this.#meanwhile) this.#meanwhile(message);
    else this.#deliver((view) => view.say(message));
  };

  /**
   * Has messages said at once while there is no view, or with nothing, kept again. If the view will
   * cover them, it is given what was shared as well.
   */
  sayMeanwhile(say: ((message: string) => void) | undefined, { willBeCovered = false } = {}): void {
    this.#meanwhile = say;
    this.#willBeCovered = willBeCovered;
  }

  share(shared: Shared): void {
    this.#meanwhile?.(sharedAsText(shared));
    if (!this.#meanwhile || this.#willBeCovered) this.#deliver((view) => view.share(shared));
  }

  deliverTo(view: GameView): void {
    this.#view = view;
    for (const notice of this.#kept.splice(0)) notice(view);
  }

  #deliver(notice: (view: GameView) => void): void {
    if (this.#view) notice(this.#view);
    else this.#kept.push(notice);
  }
}
