import type { Color } from '../board/board.ts';
import {
  HOLLOWS,
  type Hollow,
  isStore,
  pitOf,
  type Seeds,
  type Side,
  seedsIn,
  sideOf,
} from '../engine/index.ts';
import type { Canvas } from './canvas.ts';
import { type Box, drawHollow, WOOD } from './hollow-picture.ts';

const LABEL = 0xd8b88a;

/** Where a hollow and its label lie on the wood. `near` is the row of the player at the screen. */
interface Place {
  readonly box: Box;
  readonly label: { readonly x: number; readonly y: number; readonly text: string };
}

export interface BoardPlan {
  readonly width: number;
  readonly height: number;
  place(hollow: Hollow, near: boolean): Place;
}

export const ACROSS: BoardPlan = {
  width: 76,
  height: 14,
  place(hollow, near) {
    const x = 2 + 9 * (near ? pitOf(hollow) : 7 - pitOf(hollow));
    const box = isStore(hollow)
      ? { x, y: 1, width: 9, height: 12 }
      : { x, y: near ? 7 : 1, width: 9, height: 6 };
    return {
      box,
      label: {
        x: x + 2,
        y: near ? 13 : 0,
        text: isStore(hollow) ? sideOf(hollow) : `pit ${pitOf(hollow)}`,
      },
    };
  },
};

/** The near player sows down the left, towards their store. */
export const LONGWAYS: BoardPlan = {
  width: 38,
  height: 24,
  place(hollow, near) {
    const y = 3 * (near ? pitOf(hollow) : 7 - pitOf(hollow));
    if (isStore(hollow))
      return {
        box: { x: 6, y, width: 26, height: 3 },
        label: { x: near ? 1 : 32, y: y + 1, text: sideOf(hollow) },
      };
    const box = { x: near ? 4 : 19, y, width: 15, height: 3 };
    return { box, label: { x: near ? 2 : 35, y: y + 1, text: String(pitOf(hollow)) } };
  },
};

export interface BoardPicture {
  readonly plan: BoardPlan;
  readonly left: number;
  readonly top: number;
  /** In the order of the hollows, the same number for each. */
  readonly pixels: readonly Color[];
  readonly seeds?: Seeds;
  readonly nearest?: Side;
}

export function drawBoard(
  canvas: Canvas,
  { plan, left, top, pixels, seeds, nearest = 'south' }: BoardPicture,
): void {
  canvas.fill(left, top, plan.width, plan.height, WOOD);
  const each = pixels.length / HOLLOWS.length;
  for (const hollow of HOLLOWS) {
    const { box, label } = plan.place(hollow, sideOf(hollow) === nearest);
    const lights = pixels.slice(hollow * each, (hollow + 1) * each);
    drawHollow(
      canvas,
      { ...box, x: left + box.x, y: top + box.y },
      lights,
      seeds && seedsIn(seeds, hollow),
    );
    canvas.write(left + label.x, top + label.y, label.text, { fg: LABEL });
  }
}
