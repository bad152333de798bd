// The links to a hosted table, for the terminal and for the owner's page.
import { Emitter } from '../base/emitter.ts';
import { brokerBeside, formatInviteLink } from '../features/invites/invite-link.ts';
import { caveatOf, type InviteSource, type MirroredTable } from '../features/invites/invites.ts';
import type { Listing } from '../features/mirror/mirroring.ts';
import type { Player } from '../table/table.ts';
import type { Notices } from '../terminal/notices.ts';
import { qrText } from '../terminal/qr-text.ts';

/** What a page says of these, a terminal says with its flags. Any other caveat leaves no link. */
const REACH: Readonly<Record<string, string>> = {
  'invite-host-only-here': 'on this computer (--lan for others)',
  'invite-page-only-here': 'on this computer (--lan for others)',
  'invite-broker-only-here': 'on this computer, as the broker has a local address',
};

export class InviteLinks implements InviteSource {
  readonly changes = new Emitter();
  readonly #listing: Listing | undefined;
  #page: string | undefined;

  constructor(listing: Listing | undefined) {
    this.#listing = listing;
    listing?.bus.connections.subscribe(() => this.changes.emit());
  }

  get mirrored(): MirroredTable | undefined {
    const [listing, page] = [this.#listing, this.#page];
    if (!listing || !page) return undefined;
    const url = listing.embedded ? brokerBeside(page) : listing.url;
    return { ...listing, url, page, connected: listing.bus.connected };
  }

  /** The browser edition is being served there. */
  leadTo(page: string): void {
    this.#page = page;
    this.changes.emit();
  }

  async share({ number: player, name }: Player, notices: Notices): Promise<void> {
    const { mirrored } = this;
    if (!mirrored?.page) return;
    const { url, table, page, keyOf } = mirrored;
    const caveat = caveatOf(page, url);
    const reach = caveat ? REACH[caveat.code] : 'on any device';
    if (!reach) return;
    const link = formatInviteLink(page, { url, table, seat: { player, key: keyOf(player) } });
    const code = await qrText(link);
    notices.share({ title: `Or give ${name} this, for a browser ${reach}:`, text: link });
    notices.share({ title: `The link for ${name}, to scan:`, text: code });
  }
}
