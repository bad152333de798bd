// An invite belongs to a player's number, so a guest keeps that number on whichever side.
import { guestsOf, type Player, type Seats } from './table.ts';

export function loneGuestOf(seats: Seats): Player | undefined {
  const [guest, another] = guestsOf({ startSeats: seats });
  return another ? undefined : guest;
}

export function withGuestNumbered(seats: Seats, invited: Player['number'] | undefined): Seats {
  const guest = loneGuestOf(seats);
  if (!guest || invited === undefined || guest.number === invited) return seats;
  const { south, north } = seats;
  return { south: { ...south, number: north.number }, north: { ...north, number: south.number } };
}
