import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import {
  assemble,
  type Build,
  caseFile,
  type Item,
  PARTS,
  renderPart,
  shapeTree,
} from '../../../hardware/case/tools/model.ts';
import { printTable, slice, sliceAll, total } from '../../../hardware/case/tools/slicer.ts';
import { Manifold, readStl, type Solid, sizeOf } from '../../../hardware/case/tools/solid.ts';
import {
  beadsHeld,
  bedFaults,
  clashes,
  edgeRelief,
  laps,
  looseWays,
  named,
  sameShape,
  scoop,
  seamOffset,
  supportNeeds,
  wireGap,
} from '../../support/hardware/case.ts';

// This only catches a hang. Whichever test first needs a build waits for it to be rendered.
vi.setConfig({ testTimeout: 1_800_000 });

const BED = 220;
const MOST_GRAMS = 600;
const NAMES = PARTS.map(({ name }) => name);
const GUIDE = readFileSync(caseFile('README.md'), 'utf8');

/** The values that OpenSCAD's customizer offers for a parameter. */
function choices(parameter: string): string[] {
  const source = readFileSync(caseFile('case.scad'), 'utf8');
  const list = new RegExp(`^${parameter} = .*// \\[(.+)\\]$`, 'm').exec(source);
  if (!list) throw new Error(`case.scad offers no choices for ${parameter}.`);
  return list[1].split(', ');
}

const VARIANTS: Build[] = choices('inputs').flatMap((inputs) =>
  choices('lights').map((lights) => ({ inputs, lights })),
);
const DEFAULT = VARIANTS[0];

/** Every size away from its default at once. */
const RESIZED: Build = {
  lights: 'rings',
  pitch: 60,
  cup_depth: 22,
  height: 44,
  margin: 26,
  bay: 40,
  wall: 2,
  clearance: 0.4,
  nano_size: [44, 18.4],
  breakout_size: [15, 20],
  board_thickness: 1.2,
  button_diameter: 16,
  ring_diameter: 50,
  bead_diameter: 12,
  jack_diameter: 8,
  cable_diameter: 5,
};

const boards = new Map<Build, Promise<Item[]>>();
function board(build = DEFAULT): Promise<Item[]> {
  if (!boards.has(build)) boards.set(build, assemble(build));
  return boards.get(build);
}

const committed = async (name: string) => readFileSync(caseFile(`stl/${name}.stl`));
const part = async (name: string, build: Build = {}) => readStl(await renderPart(name, build));
const box = (size: [number, number, number], at: [number, number, number] = [0, 0, 0]) =>
  Manifold.cube(size).translate(at);
const changed = (items: Item[], name: RegExp, change: (solid: Solid) => Solid) =>
  items.map((item) => (name.test(item.name) ? { ...item, solid: change(item.solid) } : item));

function supportFaults(solid: Solid): string[] {
  const { overhang, bridge, hanging } = supportNeeds(solid);
  return [
    overhang > 45.5 && `an overhang of ${Math.round(overhang)} degrees`,
    bridge > 5 && `a bridge of ${Math.round(bridge)} mm`,
    hanging > 0 && 'a point in the air',
  ].filter((fault) => fault !== false);
}

function scoopFaults(cup: Solid, along: 'x' | 'y'): string[] {
  const { mouth, slope, level, radius } = scoop(cup, along);
  return [
    mouth < 48 && 'narrow',
    slope > 60 && 'steep',
    along === 'x' && level > 3 && 'flat',
    radius < 15 && 'cornered',
  ].filter((fault) => fault !== false);
}

/** The rows of the table that differ by more than another release of the slicer would explain. */
function staleRows(written: string, sliced: string): string[] {
  const read = (row = '') => {
    const [, fixed, grams, minutes] = /(.*),(\d+),(\d+)$/.exec(row) ?? [];
    return { fixed, grams: Number(grams), minutes: Number(minutes) };
  };
  const rows = written.trim().split('\n').slice(1);
  return sliced
    .trim()
    .split('\n')
    .slice(1)
    .filter((row, index) => {
      const [now, then] = [read(row), read(rows[index])];
      return (
        now.fixed !== then.fixed ||
        Math.abs(now.grams - then.grams) > 1 + 0.02 * now.grams ||
        Math.abs(now.minutes - then.minutes) > 0.1 * now.minutes
      );
    });
}

describe('the committed parts', () => {
  test('are those that the source offers, as many as the board takes, and small', async () => {
    expect(NAMES.toSorted()).toEqual(choices('part').slice(1).sort());
    expect(readdirSync(caseFile('stl')).sort()).toEqual(NAMES.map((name) => `${name}.stl`).sort());
    const items = await board();
    for (const { name, count } of PARTS) expect(named(items, new RegExp(name))).toHaveLength(count);
    expect(Buffer.concat(await Promise.all(NAMES.map(committed))).length).toBeLessThan(3e6);
  });

  test.each(NAMES)('%s has the shape of its source; if not, run `npm run case`', async (name) => {
    expect(sameShape(readStl(await committed(name)), await part(name))).toBe(true);
  });

  test('slice to at most 600 g, at the weights and times in the guide', async () => {
    const prints = await sliceAll(committed);
    expect(total(prints, 'grams')).toBeLessThanOrEqual(MOST_GRAMS);
    const written = readFileSync(caseFile('prints.csv'), 'utf8');
    expect(staleRows(written, printTable(prints))).toEqual([]);
    const [grams, minutes] = written.trim().split(',').slice(-2).map(Number);
    expect(GUIDE).toContain(`${grams} g and ${Math.round(minutes / 60)} hours`);
    for (const { name, count } of PARTS) expect(GUIDE).toContain(` ${count} \`${name}\``);
  });
});

describe.each([...VARIANTS, RESIZED])('with %j', (build) => {
  test('every part is one piece that fits the bed and needs no supports', async () => {
    for (const name of NAMES) {
      const solid = await part(name, build);
      expect.soft([...bedFaults(solid, BED), ...supportFaults(solid)], name).toEqual([]);
    }
  });

  test('no part, bought part, plug or wire is in the way of another', async () => {
    expect(clashes(await board(build))).toEqual([]);
  });

  test('the seams are staggered, and four screws hold each lap', async () => {
    const items = await board(build);
    expect(seamOffset(items)).toBeGreaterThan(55);
    expect(laps(items)).toHaveLength(6);
    for (const { screws, spread } of laps(items)) {
      expect(screws).toBe(4);
      expect(spread).toBeGreaterThan(35);
    }
  });

  test('each socket is at the edge, and its board cannot move', async () => {
    const items = await board(build);
    const shell = named(items, /cable_/);
    const sockets = named(items, /nano|breakout/);
    expect(sockets).toHaveLength(build.lights === 'rings' ? 2 : 1);
    for (const socket of sockets) {
      expect(looseWays(socket, shell)).toEqual([]);
      expect(socket.boundingBox().min[0] - shell[0].boundingBox().min[0]).toBeLessThan(0.2);
    }
  });

  test('cups, lights and bolts are seated, and the lid clicks shut', async () => {
    const items = await board(build);
    const shell = named(items, /deck|floor/);
    for (const thing of named(items, /cup|box/)) expect(looseWays(thing, shell)).toEqual(['up']);
    for (const bolt of named(items, /bolt/)) expect(looseWays(bolt, shell)).toEqual([]);
    for (const light of named(items, /light$/))
      expect(looseWays(light, shell)).not.toContain('down');
    expect(looseWays(named(items, /lid/)[0], named(items, /box/))).toEqual([]);
  });

  test('the data wire keeps 20 mm from the wires of the inputs', async () => {
    expect(wireGap(await board(build))).toBeGreaterThanOrEqual(20);
  });
});

describe('the case', () => {
  test('weighs at most 600 g in its bulkiest variant too', async () => {
    const volumes: number[] = [];
    for (const variant of VARIANTS) {
      const printed = named(await board(variant), new RegExp(NAMES.join('|')));
      volumes.push(printed.reduce((sum, solid) => sum + solid.volume(), 0));
    }
    expect(new Set(volumes).size).toBe(VARIANTS.length);
    const bulkiest = VARIANTS[volumes.indexOf(Math.max(...volumes))];
    const grams = total(await sliceAll((name) => renderPart(name, bulkiest)), 'grams');
    expect(grams).toBeLessThanOrEqual(MOST_GRAMS);
    const written = Number(/heaviest, .+? (\d+) g/s.exec(GUIDE)?.[1]);
    expect(Math.abs(written - grams), `it weighs ${grams} g`).toBeLessThan(10);
  });

  test.each(['pit_cup', 'store_cup'])(
    'has a %s that a finger can sweep, both ways',
    async (name) => {
      const cup = await part(name);
      expect([...scoopFaults(cup, 'x'), ...scoopFaults(cup, 'y')]).toEqual([]);
    },
  );

  test('holds as many beads as the guide says', async () => {
    const items = await board();
    const held = ['pit_cup', 'store_cup', 'bead_box'].map((name) =>
      beadsHeld(named(items, new RegExp(name))[0], named(items, /lid/)[0]),
    );
    expect(held[2]).toBeGreaterThanOrEqual(72);
    expect(GUIDE).toContain(`A pit holds ${held[0]}, a store ${held[1]} and the box ${held[2]}`);
  });

  test('has rounded edges, and the size in the guide', async () => {
    const body = Manifold.union(named(await board(), /deck|floor/));
    const { top, bottom, upright } = edgeRelief(body);
    expect(top).toBeGreaterThan(2);
    expect(bottom).toBeGreaterThan(1.5);
    expect(upright).toBeGreaterThan(12);
    expect(GUIDE).toContain(`${sizeOf(body).map(Math.round).join(' × ')} mm`);
  });

  test('is engraved with a number for each pit, alike from both seats, and a mark for each side', async () => {
    const items = await board();
    const [marks] = named(items, /paint/);
    const decks = Manifold.union(named(items, /deck/));
    // They clash with nothing, so they are cut; and all of each has the deck just under it.
    expect(marks.translate([0, 0, -0.6]).subtract(decks).volume()).toBeLessThan(0.2);
    const before = (turn: number, column: number) =>
      marks
        .rotate([0, 0, turn])
        .translate([(3.5 - column) * 56, 0, 0])
        .intersect(box([56, 25, 50], [-28, -80, 0]));
    const columns = [1, 2, 3, 4, 5, 6, 7];
    const south = columns.map((column) => before(0, column));
    expect(new Set(south.map((mark) => mark.volume().toFixed(1))).size).toBe(7);
    const alike = columns.map((column, i) => south[i].subtract(before(180, column)).volume() < 0.2);
    expect(alike).toEqual([true, true, true, true, true, true, false]);
  });

  test.each([
    [{ pitch: 80 }, 'overhangs the bed'],
    [{ bed: 180 }, 'overhangs the bed'],
    [{ pitch: 44 }, 'too small for a hand'],
    [{ lights: 'rings', ring_diameter: 68 }, 'too wide for the pits'],
    [{ cup_depth: 35 }, 'no room under the cups'],
    [{ cup_depth: 35, height: 50 }, 'too pointed'],
    [{ cup_depth: 9 }, 'too flat'],
    [{ cup_depth: 14, height: 26 }, 'no room for the screws'],
    [{ margin: 12 }, 'no room for the numbers'],
    [{ button_diameter: 24 }, 'Raise margin'],
    [{ inputs: 'touch', touch_size: [24, 24] }, 'no room for the touch modules'],
    [{ bay: 20 }, 'beads do not fit'],
    [{ nano_size: [68, 53] }, 'Nano reaches'],
    [{ wall: 0.4 }, 'wall must be'],
    [{ inputs: 'pedals' }, 'inputs must be'],
    [{ lights: 'candles' }, 'lights must be'],
    [{ part: 'handle' }, 'no part called handle'],
  ])('refuses %j with the reason', async (build, reason) => {
    await expect(shapeTree(build)).rejects.toThrow(reason);
  });
});

describe('each check can fail:', () => {
  test('a shape differs by a cubic millimetre, but not by its facets', async () => {
    const cup = await part('pit_cup');
    expect(sameShape(cup, cup.refine(2))).toBe(true);
    expect(sameShape(cup, cup.subtract(box([1, 1, 1])))).toBe(false);
    expect(sameShape(cup, await part('pit_cup', { cup_depth: 18.1 }))).toBe(false);
  });

  test('a part is too long, in the air, or in pieces', () => {
    expect(bedFaults(box([221, 9, 9]), BED)).toEqual(['overhangs the bed']);
    expect(bedFaults(box([9, 9, 9], [0, 0, 1]), BED)).toEqual(['does not lie on the bed']);
    expect(bedFaults(box([9, 9, 9]).add(box([9, 9, 9], [20, 0, 0])), BED)).toEqual([
      'is not one piece',
    ]);
  });

  test('a part leans out, spans a gap, has a shelf, or hangs a point', async () => {
    const arch = (span: number) => box([30, 9, 20]).subtract(box([span, 9, 15], [5, 0, 0]));
    const spike = Manifold.cylinder(6, 2, 0, 8).rotate([180, 0, 0]).translate([15, 4.5, 16]);
    expect(supportFaults(arch(4))).toEqual([]);
    expect(supportFaults(arch(12))).toEqual(['a bridge of 12 mm']);
    expect(supportFaults(arch(25))).toEqual(['a bridge of Infinity mm']);
    expect(supportFaults(arch(20).add(spike))).toContain('a point in the air');
    expect(supportFaults(Manifold.cylinder(10, 5, 17, 64))).toEqual(['an overhang of 50 degrees']);
    const faceUp = (await part('pit_deck')).rotate([180, 0, 0]).translate([0, 0, 27]);
    expect(supportFaults(faceUp)).not.toEqual([]);
  });

  test('a cup is steep with a flat floor, or small', async () => {
    const cup = Manifold.cylinder(22, 21, 26).subtract(
      Manifold.cylinder(22, 19.8, 24.8).translate([0, 0, 1.2]),
    );
    expect(scoopFaults(cup, 'x')).toEqual(['steep', 'flat', 'cornered']);
    expect(scoopFaults((await part('pit_cup')).scale(0.9), 'x')).toEqual(['narrow']);
    expect(beadsHeld((await part('bead_box')).scale([1, 0.6, 1]))).toBeLessThan(72);
  });

  test('a box has sharp edges', () => {
    expect(Object.values(edgeRelief(box([500, 150, 30], [-250, -75, 0])))).toEqual([0, 0, 0]);
  });

  test('a part is out of place, or loose', async () => {
    const items = await board();
    const sunk = changed(items, /store_cup/, (cup) => cup.translate([0, 0, -0.1]));
    expect(clashes(sunk)).toHaveLength(2);
    const longer = changed(items, /nano/, (nano) => nano.add(nano.translate([1, 0, 0])));
    expect(clashes(longer).join()).toContain('cable_floor and nano');
    expect(looseWays(named(items, /nano/)[0], named(items, /deck/))).toContain('down');
  });

  test('seams line up, screws are short, or the wires run together', async () => {
    const items = await board();
    expect(seamOffset(changed(items, /floor/, (floor) => floor.translate([56, 0, 0])))).toBeCloseTo(
      0,
    );
    const short = changed(items, /screw/, (screw) => screw.trimByPlane([0, 0, -1], -10));
    expect(laps(short).map(({ screws }) => screws)).toEqual([0, 0, 0, 0, 0, 0]);
    const moved = changed(items, /light_wires/, (wires) => wires.translate([0, -20, 12]));
    expect(wireGap(moved)).toBeLessThan(20);
  });

  test('a part is heavier than the guide says, or too large for the slicer', async () => {
    const cups = PARTS.find(({ name }) => name === 'pit_cup');
    const usual = await slice(cups, await committed('pit_cup'));
    const wider = await slice(cups, await renderPart('pit_cup', { pitch: 64, bed: 300 }));
    expect(
      staleRows(printTable([usual]), printTable([{ ...wider, size: usual.size }])),
    ).toHaveLength(2);
    const huge = await renderPart('pit_cup', { pitch: 250, cup_depth: 80, height: 100, bed: 900 });
    await expect(slice(cups, huge)).rejects.toThrow(/outside|exceed|fit/i);
  });
});
