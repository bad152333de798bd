import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { HostLink } from './host-link.ts';

export const HostContext: Context<HostLink | undefined> = createContext<HostLink | undefined>(
  undefined,
);

export function useHost(): HostLink {
  const host = useContext(HostContext);
  if (!host) throw new RangeError('This component must be rendered inside a HostContext.');
  return host;
}
