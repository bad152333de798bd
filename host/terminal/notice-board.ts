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
export interface NoticeBoard {
  /** Tells the user something that is not part of the game. */
  say(message: string): void;
  share(shared: Shared): void;
}

export function sharedAsText({ title, text, inline }: Shared): string {
  return `${title}${inline ? ' ' : '\n'}${text}`;
}
