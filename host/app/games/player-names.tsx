import type { JSX } from 'preact';
import type { Seats } from '../../table/table.ts';
import { richText } from '../language.ts';

export function PlayerNames({ seats: { south, north } }: { readonly seats: Seats }): JSX.Element {
  return (
    <>
      {richText('two-players', { south: <bdi>{south.name}</bdi>, north: <bdi>{north.name}</bdi> })}
    </>
  );
}
