import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useObservable } from '../observable.ts';
import type { FeatureName } from './host-api.ts';
import type { HostLink } from './host-link.ts';

export const HostContext: Context<HostLink | undefined> = createContext<HostLink | undefined>(
  undefined,
);

export function useHost(): HostLink {
  const host = useContext(HostContext);
  if (!host) throw new RangeError('This component must be rendered inside a HostContext.');
  return host;
}

/** Whether the host has that feature, and this page may use it. */
export function useFeature(name: FeatureName): boolean {
  return useObservable(useHost().abilities)?.features.includes(name) ?? false;
}
