import { type NoticeBoard, type Shared, sharedAsText } from './notice-board.ts';

/** Messages for the user. Those that come before there is a view to show them are kept for it. */
export class Notices {
  readonly #kept: ((view: NoticeBoard) => void)[] = [];
  #view: NoticeBoard | undefined;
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

  deliverTo(view: NoticeBoard): void {
    this.#view = view;
    for (const notice of this.#kept.splice(0)) notice(view);
  }

  #deliver(notice: (view: NoticeBoard) => void): void {
    if (this.#view) notice(this.#view);
    else this.#kept.push(notice);
  }
}
