// Where things lie on the board, in units of a thousandth of its length.
import { type Hollow, isStore, pitOf, type Side, sideOf } from '../../engine/index.ts';

export interface Orientation {
  readonly longways: boolean;
  /** The side whose row is at the bottom or, longways, whose store is. */
  readonly nearest: Side;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A hollow: its middle, and its size. The ends are round. */
export interface Bowl extends Point {
  readonly width: number;
  readonly height: number;
  /** Where its count is written, from its middle. */
  readonly label: Point;
}

const LENGTH = 1000;
const PITCH = 116;
const BOWL = 102;
/** A phone is short of length and has breadth to spare, so longways the pits are broader. */
const BREADTH = { across: 440, longways: 600 };
const MARGIN = 78;
const GAP = 26;

export function sizeOf({ longways }: Orientation): { width: number; height: number } {
  return longways
    ? { width: BREADTH.longways, height: LENGTH }
    : { width: LENGTH, height: BREADTH.across };
}

export function bowlOf(hollow: Hollow, { longways, nearest }: Orientation): Bowl {
  const breadth = longways ? BREADTH.longways : BREADTH.across;
  const towards = sideOf(hollow) === nearest ? 1 : -1;
  const store = isStore(hollow);
  const span = store ? breadth - 2 * MARGIN : (breadth - GAP) / 2 - MARGIN;
  const along = LENGTH / 2 + towards * ((pitOf(hollow) - 3.5) * PITCH + (store ? 8 : 0));
  const across = store ? 0 : (towards * (span + GAP)) / 2;
  const label = towards * (span / 2 + MARGIN / 2);
  return longways
    ? { x: breadth / 2 - across, y: along, width: span, height: BOWL, label: { x: -label, y: 0 } }
    : { x: along, y: breadth / 2 + across, width: BOWL, height: span, label: { x: 0, y: label } };
}

/** Points spaced evenly round a bowl's rim, clockwise from the top, from its middle. */
export function rimOf({ width, height }: Bowl, count: number): Point[] {
  const radius = Math.min(width, height) / 2;
  const straight = Math.abs(width - height);
  const half = Math.PI * radius + straight;
  return Array.from({ length: count }, (_, index) => {
    // Worked out for an upright bowl, whose second half mirrors its first.
    const walked = (2 * half * index) / count;
    const sign = walked < half ? 1 : -1;
    const down = Math.min(straight, Math.max(0, (walked % half) - (Math.PI * radius) / 2));
    const angle = ((walked % half) - down) / radius;
    const [x, y] = [
      sign * radius * Math.sin(angle),
      sign * (down - straight / 2 - radius * Math.cos(angle)),
    ];
    return height >= width ? { x, y } : { x: -y, y: x };
  });
}
