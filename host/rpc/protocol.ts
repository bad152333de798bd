// What a page and its host can call on each other. Features add requests and feeds, and no calls.
import type { Phrase } from '../base/phrase.ts';

/** What this page can do. */
export interface Abilities {
  /** False for a visitor without the token, who can only watch. */
  readonly control: boolean;
  /** This host decides the game, as `sim` and `play` do. */
  readonly hosted: boolean;
  /** This host runs a class. With `control`, the page is the teacher's. */
  readonly runsClass: boolean;
  /** The features that this host has and this page may use. */
  readonly features: readonly string[];
}

/** A request or a feed is named `feature.name`. */
export interface HostCalls {
  ask(request: string, fields: unknown): unknown;
  follow(feed: string, on: boolean): void;
}

export interface PageCalls {
  /** Comes first, and again when the host has found its table. */
  greet(abilities: Abilities): void;
  /** Says why the host has no table yet. */
  wait(why: Phrase): void;
  /** From a feed that the page follows. Under a slow request's name, it is the share that is done, from 0 to 1. */
  news(name: string, news: unknown): void;
  /** Tells the page that the reply to this request has changed. */
  changed(request: string): void;
}
