import type { JSX } from 'preact';
import type { Phrase } from '../base/phrase.ts';
import type { FeatureName } from './link/host-api.ts';
import type { LiveView } from './link/host-link.ts';

export interface Page {
  /** The first part of the route. */
  readonly path: string;
  readonly title: Phrase;
  readonly Component: (props: { readonly view: LiveView }) => JSX.Element;
  /** Only an address leads to it. */
  readonly unlisted?: boolean;
  /** It is offered only if the host has this feature, and the page may use it. */
  readonly needs?: FeatureName;
}
