import { readFileSync } from 'node:fs';

/** Prints one measured figure beside its target, and fails the process at a miss. */
export function report(name: string, value: number, unit: string, target = {}) {
  const { atMost, atLeast } = target;
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = Object.entries({ 'at least': atLeast, 'at most': atMost })
    .filter(([, limit]) => limit !== undefined)
    .map((pair) => pair.join(' '))
    .join(', ');
  const verdict = bound && `${met ? 'ok' : 'MISSED'} (${bound})`;
  const figure = `${Number(value.toFixed(2))} ${unit}`;
  console.log(`  ${name.padEnd(62)} ${figure.padEnd(16)} ${verdict}`.trimEnd());
  if (!met) process.exitCode = 1;
}

export function percentile(samples: number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function peakMegabytes(pid) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}
