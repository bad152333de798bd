import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Player } from '../table/table.ts';
import { isTableName } from '../text/names.ts';
import { unescaped } from './client/address.ts';

export interface Invite {
  /** The broker's address, without credentials. */
  readonly url: string;
  readonly table: string;
  readonly player: Player['number'];
  /** The secret that the host and this player share. It is never published. */
  readonly key: string;
}

/** Readable, so that a guest can see which broker it leads to, and safe to paste in a shell. */
export function formatInvite({ url, table, player, key }: Invite): string {
  return `${url}/invite1/${encodeURIComponent(table)}/${player}/${key}`;
}

export function parseInvite(text: string): Invite {
  const [, url, table = '', player, key] =
    /^(.{1,1000})\/invite1\/((?:[\w.-]|%[\da-f]{2}){1,400})\/([12])\/([\da-f]{32})$/i.exec(
      text.trim(),
    ) ?? [];
  const name = unescaped(table);
  if (url && key && isTableName(name))
    return { url, table: name, player: player === '1' ? 1 : 2, key: key.toLowerCase() };
  throw new InputError(phrase('invite-incomplete'));
}
