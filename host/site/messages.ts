// What the page and its host's worker say to each other. Types only.
import type { Phrase } from '../base/phrase.ts';
import type { StorageState } from '../browser/folder-keeper.ts';
import type { Visit } from '../features/invites/site/visit.ts';
import type { FromGuide, GuidedBoard, ToGuide } from '../features/setup/site/messages.ts';
import type { MemoryFile } from '../store/memory-folder.ts';

/** What the worker is doing. It does one thing at a time. */
export type Occupation =
  | { readonly type: 'play'; readonly board: 'simulator' | 'physical' }
  | { readonly type: 'workshop'; readonly board: GuidedBoard }
  | { readonly type: 'visit'; readonly board: 'none' | 'physical'; readonly visit: Visit }
  | { readonly type: 'class'; readonly board: 'none'; readonly url: string };

export type ToWorker =
  /** Asks for every file in the home folder. */
  | { readonly type: 'files' }
  | ToGuide
  /** Ends what the worker was doing, even if it is the same. */
  | { readonly type: 'occupy'; readonly occupation: Occupation }
  /** The way to the page's `PortServer`. It comes before the first occupation. */
  | { readonly type: 'serial'; readonly channel: MessagePort }
  | { readonly type: 'visible'; readonly visible: boolean }
  /** On the app's channel. */
  | { readonly type: 'request'; readonly text: string };

export type FromWorker =
  | { readonly type: 'files'; readonly files: readonly MemoryFile[] }
  | FromGuide
  /** The host needs an analyzer at the other end of this. */
  | { readonly type: 'thinker'; readonly channel: MessagePort }
  /** An occupation has begun, and the app has a new channel. */
  | { readonly type: 'occupied'; readonly occupation: Occupation }
  /** On the app's channel. */
  | { readonly type: 'answer'; readonly text: string }
  | { readonly type: 'storage'; readonly state: StorageState }
  /** What is wrong with the broker, or that nothing is any more. */
  | { readonly type: 'broker'; readonly problem: Phrase | undefined }
  /** What the terminal would have printed. */
  | { readonly type: 'notice'; readonly message: Phrase };
