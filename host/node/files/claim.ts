// Keeps two hosts off one current game. Node has no file locks, and a lock that must go stale would
// delay the start after a crash. So each host leaves an empty file that names its process, and only
// then looks for others': of two that start together, at least one sees the other.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import type { Claim } from '../../store/home-folder.ts';
import { discard, makeFolder } from './durable.ts';
import { codeOf } from './problems.ts';

const TRIES = 4;
const MAX_PAUSE_MS = 15;
/** The boot time is worked out from the clock, which gets corrected. */
const BOOT_SLACK_S = 30;

let claimsMade = 0;

export function claim(folder: string, wanted: string): Claim {
  const owner = `${process.pid}.${birthOf(process.pid) ?? bootTime()}.${claimsMade++}`;
  for (let attempt = 0; ; attempt++) {
    const rank = Math.floor(attempt / TRIES) + 1;
    const name = rank === 1 ? wanted : `${wanted}-${rank}`;
    const file = `${name}.${owner}`;
    const release = (): void => discard(join(folder, file));
    const renew = (): void => {
      makeFolder(folder);
      writeFileSync(join(folder, file), '');
    };
    try {
      renew();
    } catch {
      // The journal reports a disk that takes nothing.
    }
    if (!hasRival(folder, name, file)) return { name, renew, release };
    release();
    // The rival may have stepped back too. Chance lets one of the two be first next time.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * MAX_PAUSE_MS);
  }
}

function hasRival(folder: string, wanted: string, ownFile: string): boolean {
  return filesIn(folder).some((file) => {
    const [name, pid, birth = ''] = file.split('.');
    if (name !== wanted || file === ownFile) return false;
    if (isRunning(Number(pid), birth)) return true;
    discard(join(folder, file));
    return false;
  });
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A process id alone proves nothing: it is handed out again, above all after a reboot. */
function isRunning(pid: number, birth: string): boolean {
  if (!Number.isInteger(pid) || pid < 1) return false;
  if (birthOf(process.pid)) return birthOf(pid) === birth;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  return Math.abs(Number(birth) - bootTime()) <= BOOT_SLACK_S;
}

/** On Linux, the boot and the tick in which a living process began. See proc(5). */
function birthOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z' || fields[0] === 'X') return undefined;
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'latin1');
    return `${boot.slice(0, 8)}-${fields[19]}`;
  } catch {
    return undefined;
  }
}

function bootTime(): number {
  return Math.round(Date.now() / 1000 - uptime());
}
