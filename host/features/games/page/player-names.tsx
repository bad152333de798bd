import type { JSX } from 'preact';
import { richText, say } from '../../../app/language.ts';
import { playerName } from '../../../table/player-name.ts';
import type { Seats } from '../../../table/table.ts';

export function PlayerNames({ seats: { south, north } }: { readonly seats: Seats }): JSX.Element {
  return (
    <>
      {richText('two-players', {
        south: <bdi>{say(playerName(south.name))}</bdi>,
        north: <bdi>{say(playerName(north.name))}</bdi>,
      })}
    </>
  );
}
