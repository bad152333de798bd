import { type Context, createContext, type JSX } from 'preact';
import type { Observable } from '../../../app/observable.ts';
import type { Phrase } from '../../../base/phrase.ts';
import type { InviteList } from '../../../rpc/messages.ts';

/** For an edition whose page chooses its broker, and can itself be a guest. */
export interface FarAwayParts {
  /** Below the invites: asks for a broker, and changes or forgets it. */
  readonly BrokerPanel: (props: { readonly list: InviteList }) => JSX.Element;
  /** Leads to where an invite is pasted. */
  readonly JoinButton: () => JSX.Element;
  /** What is wrong with the broker, for as long as it is. */
  readonly brokerTrouble: Observable<Phrase | undefined>;
}

export const FarAwayContext: Context<FarAwayParts | undefined> = createContext<
  FarAwayParts | undefined
>(undefined);
