// The page's one host, and what components most often ask about it.

import { type Phrase, phrase } from '../../base/phrase.ts';
import { Signal } from '../../base/signal.ts';
import type { Channel } from '../../rpc/channel.ts';
import { useObservable } from '../observable.ts';
import { pageClock } from '../page-clock.ts';
import type { FeatureName } from './host-api.ts';
import { HostLink, type LiveView } from './host-link.ts';

/** The edition emits each channel that it opens to the host. */
export const channels = new Signal<Channel>();
export const host = new HostLink((opened) => channels.subscribe(opened), pageClock);

/** Whether the host has that feature, and this page may use it. */
export function useFeature(name: FeatureName): boolean {
  return useObservable(host.abilities)?.features.includes(name) ?? false;
}

/** What to say while the host is out of reach. */
export function useOutage(): Phrase | undefined {
  return useObservable(host.online) ? undefined : phrase('host-retrying');
}

/** Nothing while the host has no table, though `host.view` still holds the last one. */
export function useCurrentView(): LiveView | undefined {
  const view = useObservable(host.view);
  return useObservable(host.waiting) ? undefined : view;
}
