import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Phrase } from '../base/phrase.ts';
import type { CatalogueSource } from './language-choice.ts';
import type { ReplyTo } from './link/host-api.ts';
import type { ChannelOpener } from './link/host-link.ts';
import type { Page } from './page.ts';

/** A page that needs no table, and has no link in the navigation. */
interface ExtraPage {
  /** The first part of the route. */
  readonly path: string;
  readonly title: Phrase;
  readonly Component: () => JSX.Element | null;
}

/** For an edition whose page chooses its broker, and can itself be a guest. */
interface BrokerChoice {
  /** Below the invites: asks for a broker, and changes or forgets it. */
  readonly BrokerPanel: (props: { readonly list: ReplyTo<'invites.list'> }) => JSX.Element;
  /** Leads to where an invite is pasted. */
  readonly JoinButton: () => JSX.Element;
  /** What is wrong with the broker, for as long as it is. */
  readonly brokerTrouble: ReadonlySignal<Phrase | undefined>;
}

/** What differs between the app that Node serves and the browser edition. */
export interface Edition {
  readonly open: ChannelOpener;
  readonly catalogues: CatalogueSource;
  /** Decides which remedy a problem is shown with. */
  readonly screen: 'app' | 'site';
  /** The address of the picture. */
  readonly icon: string;
  /** What the page says until its host has answered. */
  readonly starting: Phrase;
  /** They follow the pages that both editions have. */
  readonly ownPages?: readonly Page[];
  readonly extraPages?: readonly ExtraPage[];
  /** After the navigation, above the page whose `path` it is given. */
  readonly MastheadTool?: (props: { readonly path: string }) => JSX.Element | null;
  /** Among the small print of Options. */
  readonly OptionsTool?: () => JSX.Element | null;
  /** More buttons above the saved games. */
  readonly ShelfTools?: () => JSX.Element;
  /** Told that files have been imported. */
  onImported?(): void;
  /** Says so while the storage is full, though the host goes on from its memory. */
  noRoom?(): Phrase | undefined;
  readonly brokerChoice?: BrokerChoice;
  /** Below the page whose `path` it is given. */
  readonly Footer: (props: { readonly path: string }) => JSX.Element | null;
}

/** This page's edition, from before anything is drawn. */
export let edition: Edition;

export function setEdition(chosen: Edition): void {
  edition = chosen;
}
