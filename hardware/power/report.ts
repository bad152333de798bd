// Writes results.csv, and prints it. Run it with `npm run power`; the committed file is ngspice 39's.
// Each figure is the worst of all runs. They plug, unplug and switch off in each order, a second
// apart, with the sources at 4.75 and 5.25 V, Q1's threshold at 1 and 3 V, the lights at their cap,
// and A1 high.
import { writeFileSync } from 'node:fs';
import { BUILDS, CHECKS, type CheckName, measure, passes } from './checks.ts';

const builds = Object.values(BUILDS);
const columns = {
  Pixels: await measure(builds.filter(({ netlist }) => netlist === 'pixels.cir')),
  Rings: await measure(builds.filter(({ netlist }) => netlist === 'rings.cir')),
  'Circuit board': await measure([BUILDS['Circuit board']]),
};

function cell(name: CheckName, value: number | undefined): string {
  if (value === undefined) return '';
  const figure = Number(Number(value.toFixed(2)).toPrecision(3));
  return passes(name, value) ? `${figure}` : `${figure} FAILS`;
}

const rows = [['Check', 'Limit', ...Object.keys(columns)]];
for (const name of Object.keys(CHECKS) as CheckName[]) {
  const { bound, limit, unit } = CHECKS[name];
  const cells = Object.values(columns).map((readings) => cell(name, readings.get(name)));
  rows.push([`"${name}"`, `${bound} ${limit} ${unit}`, ...cells]);
}
const table = rows.map((cells) => `${cells.join(',')}\n`).join('');
writeFileSync(new URL('results.csv', import.meta.url), table);
console.log(table);
