import type { NoticeBoard, Shared } from '../session/notices.ts';

/** Messages for the user. Those that come before there is a view to show them are kept for it. */
export class Notices {
  readonly #kept: ((view: NoticeBoard) => void)[] = [];
  #view: NoticeBoard | undefined;

  readonly say = (message: string): void => this.#deliver((view) => view.say(message));

  share(shared: Shared): void {
    this.#deliver((view) => view.share(shared));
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
