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
  /** The wood between the rows. */
  readonly gap: number;
  /** How wide a seed is where it has room. */
  readonly seed: number;
}

const LENGTH = 1000;
const PITCH = { least: 120, most: 131 };
/** The wood between the pits of a row, and beyond a store. */
const WALL = 13;
const GAP = { plain: 22, withArrows: 56 };
const FINGER_PX = 45;
/** Fingers and print do not shrink with the board, so a small board is broader, up to `mostPx`. */
const ACROSS = { least: 440, most: 520, mostPx: 240, margin: 68, marginPx: 38, seed: 36 };
const LONGWAYS = { least: 560, most: 700, mostPx: 400, margin: 66, marginPx: 38, seed: 42 };
/** Longways, a store leaves the rest of the board's end to its player's name. These are shares of the breadth. */
const BESIDE_NAME = { span: 0.44, across: -0.245, label: 0.275 };

/** The shape that makes the most of a room, whose size is in pixels. */
export function shapeToFit(
  room: Size,
  orientation: Orientation,
  { fullSize, arrows }: { readonly fullSize: boolean; readonly arrows?: boolean },
): BoardShape {
  const { least, most, mostPx, margin, marginPx, seed } = orientation.longways ? LONGWAYS : ACROSS;
  const [long, broad] = orientation.longways
    ? [room.height, room.width]
    : [room.width, room.height];
  const pixel = Math.max(LENGTH / Math.max(1, long), least / Math.max(1, broad));
  const breadth = Math.round(clamp(least, broad * pixel, Math.max(most, mostPx * pixel)));
  return {
    ...orientation,
    width: orientation.longways ? breadth : LENGTH,
    height: orientation.longways ? LENGTH : breadth,
    pitch: Math.ceil(clamp(PITCH.least, fullSize ? FINGER_PX * pixel : 0, PITCH.most)),
    margin: Math.round(clamp(margin, fullSize ? marginPx * pixel : 0, breadth / 4)),
    gap: arrows ? GAP.withArrows : GAP.plain,
    seed,
  };
}

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function bowlOf(hollow: Hollow, shape: BoardShape): Bowl {
  const { longways, nearest, pitch, margin, gap } = shape;
  const breadth = longways ? shape.width : shape.height;
  const towards = sideOf(hollow) === nearest ? 1 : -1;
  const store = isStore(hollow);
  const besideName = store && longways;
  // The stores have what the pits leave of the length.
  const girth = store ? LENGTH / 2 - 3 * pitch - (longways ? 1.6 : 2.4) * WALL : pitch - WALL;
  const storeSpan = longways ? BESIDE_NAME.span * breadth : breadth - 2 * margin;
  const span = store ? storeSpan : (breadth - gap) / 2 - margin;
  const out = store ? 3 * pitch + 0.6 * WALL + girth / 2 : (pitOf(hollow) - 3.5) * pitch;
  const along = LENGTH / 2 + towards * out;
  const across =
    towards * (besideName ? BESIDE_NAME.across * breadth : store ? 0 : (span + gap) / 2);
  // Across, a pit's count keeps close to it, and leaves the edge to its name.
  const toLabel = span / 2 + margin * (longways || store ? 0.5 : 0.33);
  const label = towards * (besideName ? BESIDE_NAME.label * breadth : toLabel);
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
