import type { Pupil } from '../features/classroom/pupil.ts';
import type { InviteSource } from '../features/invites/invites.ts';
import type { TableWall } from '../features/wall/wall.ts';
import type { Bus } from '../mqtt/bus.ts';
import type { Teaching } from '../rpc/parts.ts';
import type { Identity } from '../store/identity.ts';
import type { Saving } from '../store/saving.ts';
import type { Player, Table } from '../table/table.ts';

/** A table, and what it has to do with a broker. */
export interface OpenedTable {
  readonly table: Table;
  /** If this host keeps the table's games. */
  readonly saving?: Saving;
  readonly listing?: Listing;
  /** Where a page chooses the broker. */
  readonly invites?: InviteSource;
  /** Makes the list of the broker's tables, which subscribes to every one of them. */
  readonly wall?: () => TableWall;
  readonly pupil?: Pupil;
  readonly teaching?: Teaching;
}

/** How others find a table that this host has put on a broker. */
export interface Listing {
  readonly url: string;
  /** An embedded broker's addresses on this computer's other networks. */
  readonly otherUrls: readonly string[];
  readonly table: string;
  readonly embedded: boolean;
  /** The usual place for an embedded broker, if another has taken that. */
  readonly takenUrl: string | undefined;
  inviteFor(player: Player['number']): string;
  keyOf(player: Player['number']): string;
  readonly identity: Identity;
  readonly bus: Pick<Bus, 'connected' | 'connections'>;
  /** Hands the embedded broker a connection. One that came through a proxy can only watch and be a guest. */
  readonly admit?: (stream: object, proxied: boolean) => void;
}
