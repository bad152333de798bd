import type { JSX } from 'preact';
import type { Phrase } from '../base/phrase.ts';
import type { Abilities } from '../rpc/protocol.ts';
import type { LiveView } from './link/host-link.ts';

export interface Page {
  /** The first part of the route. */
  readonly path: string;
  readonly title: Phrase;
  readonly Component: (props: { readonly view: LiveView }) => JSX.Element;
  /** Only an address leads to it. */
  readonly unlisted?: boolean;
  offered?(abilities: Abilities): boolean;
}
