import { pageAddress } from '../app/route.ts';
import { brokerBeside } from '../features/invites/invite-link.ts';

/** What a Node host serves this page as, such as `table`. Nothing if it is a file, or on a static host. */
export const SERVED_AS: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="served-as"]')?.content;

/** The broker of the Node host that serves this page. */
export function servingBroker(): string {
  return brokerBeside(pageAddress());
}
