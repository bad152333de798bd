// A stay at another host's table, as the page keeps it across a reload.

import { cleanName } from '../../text/names.ts';
import { formatInviteLink, parseTicket, type Ticket } from './invite-link.ts';

const VERSION = 1;

export interface Visit {
  readonly ticket: Ticket;
  /** Empty for a watcher. */
  readonly name: string;
  /** Empty unless that broker has asked. */
  readonly username: string;
  readonly password: string;
  readonly onBoard: boolean;
}

export function formatVisit({ ticket, ...rest }: Visit): string {
  return JSON.stringify({ version: VERSION, link: formatInviteLink('', ticket), ...rest });
}

/** Nothing for a text that is damaged or from a newer Sowlight: the link can be opened again. */
export function parseVisit(text: string): Visit | undefined {
  try {
    const { version, link, name, username, password, onBoard } = JSON.parse(text);
    if (version !== VERSION || typeof username !== 'string' || typeof password !== 'string')
      return undefined;
    const ticket = parseTicket(link);
    return { ticket, name: cleanName(name), username, password, onBoard: onBoard === true };
  } catch {
    return undefined;
  }
}
