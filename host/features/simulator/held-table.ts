import { phrase } from '../../base/phrase.ts';
import type { Charger } from '../../controls/charger.ts';
import { type HostedTable, refused } from '../../table/table.ts';

/**
 * While the simulator is on its charger the game is there, and a command from the broker would
 * split it in two. A guest plays on, since the board leaves such a game alone.
 */
export function heldOnCharger(table: HostedTable, charger: Pick<Charger, 'alone'>): HostedTable {
  return {
    get state() {
      return table.state;
    },
    get savedAs() {
      return table.savedAs;
    },
    updates: table.updates,
    faults: table.faults,
    send: async (command, origin) =>
      charger.alone && origin.via === 'mqtt'
        ? refused(phrase('board-is-away'))
        : table.send(command, origin),
    catchUp: (from, changes) => !charger.alone && Boolean(table.catchUp?.(from, changes)),
    setAway: (players) => table.setAway(players),
    setInClass: (inClass) => table.setInClass(inClass),
  };
}
