// Where things lie on the board, in units of a thousandth of its length.

import { HOLLOWS, type Hollow, isStore, pitOf, type Side, sideOf } from '../../engine/index.ts';
import type { Size } from '../ui/use-size.ts';

export const PIT_HOLLOWS = HOLLOWS.filter((hollow) => !isStore(hollow));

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

/** The board's proportions in one room. */
export interface BoardShape extends Orientation, Size {
  /** From one pit to the next in its row. */
  readonly pitch: number;
  /** From the pits to the board's edge, where the counts and numbers are written. */
  readonly margin: number;
}

const LENGTH = 1000;
const PITCH = { least: 116, most: 131 };
/** The wood between the pits of a row, and between the rows. */
const WALL = 14;
const GAP = 26;
const FINGER_PX = 45;
/** Fingers and print do not shrink with the board, so a small board is broader, up to `mostPx`. */
const ACROSS = { least: 440, most: 460, mostPx: 240, margin: 78, marginPx: 38 };
const LONGWAYS = { least: 600, most: 640, mostPx: 350, margin: 92, marginPx: 48 };

/** The shape that makes the most of a room, whose size is in pixels. */
export function shapeToFit(room: Size, lie: Orientation, numbered: boolean): BoardShape {
  const { least, most, mostPx, margin, marginPx } = lie.longways ? LONGWAYS : ACROSS;
  const [long, broad] = lie.longways ? [room.height, room.width] : [room.width, room.height];
  const pixel = Math.max(LENGTH / Math.max(1, long), least / Math.max(1, broad));
  const breadth = Math.round(clamp(least, broad * pixel, Math.max(most, mostPx * pixel)));
  return {
    ...lie,
    width: lie.longways ? breadth : LENGTH,
    height: lie.longways ? LENGTH : breadth,
    pitch: Math.ceil(clamp(PITCH.least, numbered ? FINGER_PX * pixel : 0, PITCH.most)),
    margin: Math.round(clamp(margin, numbered ? marginPx * pixel : 0, breadth / 4)),
  };
}

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function bowlOf(hollow: Hollow, shape: BoardShape): Bowl {
  const { longways, nearest, pitch, margin } = shape;
  const breadth = longways ? shape.width : shape.height;
  const towards = sideOf(hollow) === nearest ? 1 : -1;
  const store = isStore(hollow);
  // The stores have what the pits leave of the length.
  const end = LENGTH / 2 - 3 * pitch;
  const girth = store ? Math.round(end * 0.68) : pitch - WALL;
  const span = store ? breadth - 2 * margin : (breadth - GAP) / 2 - margin;
  const out = store ? 3 * pitch + end / 10 + girth / 2 : (pitOf(hollow) - 3.5) * pitch;
  const along = LENGTH / 2 + towards * out;
  const across = store ? 0 : (towards * (span + GAP)) / 2;
  const label = (towards * (span + margin)) / 2;
  return longways
    ? { x: breadth / 2 - across, y: along, width: span, height: girth, label: { x: -label, y: 0 } }
    : { x: along, y: breadth / 2 + across, width: girth, height: span, label: { x: 0, y: label } };
}

/** Places an element over a bowl. */
export function bowlStyle({ x, y, width, height }: Bowl): Record<string, number> {
  return { '--x': x, '--y': y, '--w': width, '--h': height };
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
