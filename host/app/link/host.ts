// The page's one host, and what components most often ask about it.

import { computed } from '@preact/signals';
import { Emitter } from '../../base/emitter.ts';
import { phrase } from '../../base/phrase.ts';
import type { Channel } from '../../rpc/channel.ts';
import { pageClock } from '../page-clock.ts';
import type { FeatureName } from './host-api.ts';
import { HostLink } from './host-link.ts';

/** The edition emits each channel that it opens to the host. */
export const openedChannels = new Emitter<Channel>();
export const host = new HostLink((opened) => openedChannels.subscribe(opened), pageClock);

/** Whether the host has that feature, and this page may use it. */
export function hasFeature(name: FeatureName): boolean {
  return host.abilities.value?.features.includes(name) ?? false;
}

/** What to say while the host is out of reach. */
export const hostOutage = computed(() => (host.online.value ? undefined : phrase('host-retrying')));

/** Nothing while the host has no table, though `host.view` still holds the last one. */
export const currentView = computed(() => (host.waiting.value ? undefined : host.view.value));
