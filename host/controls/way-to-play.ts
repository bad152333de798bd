import type { Clock } from '../base/clock.ts';
import type { Table } from '../table/table.ts';
import { Buttons } from './hands/buttons.ts';
import type { HandListener, HandReader } from './hands/hand-reader.ts';
import { Sensors } from './hands/sensors.ts';
import { LightPieces } from './pieces/light-pieces.ts';
import type { PlayMode } from './pieces/play-mode.ts';
import { SeedPieces } from './pieces/seed-pieces.ts';
import { SensedPieces } from './pieces/sensed-pieces.ts';
import type { Pieces, SensorTimings } from './settings.ts';

/** A kind of pieces, with what reads the hands for it and what shows its moves. */
export interface WayToPlay {
  readonly pieces: Pieces;
  readonly reader: HandReader;
  readonly mode: PlayMode;
}

export interface WayParts {
  readonly table: Table;
  readonly clock: Clock;
  readonly sensors: SensorTimings;
  readonly hands: HandListener;
  readonly pace: () => number;
  readonly changed: () => void;
}

export function wayToPlay(
  pieces: Pieces,
  { table, clock, sensors, hands, pace, changed }: WayParts,
): WayToPlay {
  if (pieces === 'sensed') {
    const reader = new Sensors(clock, sensors, hands);
    return { pieces, reader, mode: new SensedPieces(table, clock, sensors, changed) };
  }
  const reader = new Buttons(clock, hands);
  const mode =
    pieces === 'seeds' ? new SeedPieces(table, clock) : new LightPieces(clock, pace, changed);
  return { pieces, reader, mode };
}

/** Whether seeds must be moved, or hands taken off the sensors, before anything else can happen. */
export function isOwed({ mode: { activity } }: WayToPlay): boolean {
  return activity?.type === 'chore' ? activity.owed : activity?.type === 'unarmed';
}
