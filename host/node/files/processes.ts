// Tells whether the process that left a file still lives.
import { readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { codeOf } from './problems.ts';

/** The boot time is worked out from the clock, which gets corrected. */
const BOOT_SLACK_S = 30;

/** `PID.BIRTH`, for a file's name. */
export function processMark(): string {
  return `${process.pid}.${birthOf(process.pid) ?? bootTime()}`;
}

/** A process id alone proves little: it is handed out again, above all after a reboot. */
export function isRunning(pid: number, birth: string): boolean {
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
