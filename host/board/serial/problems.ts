import type { Phrase } from '../../base/phrase.ts';
import { paragraph, phrase } from '../../base/phrase.ts';
import { PROTOCOL_VERSION } from './messages.ts';
import type { Wire } from './wire.ts';

/** The command that installs the firmware, in a form that can be pasted into any shell. */
export function flashCommand(path: string): string {
  return `sowlight flash --port ${/^[\w/.:@+-]+$/.test(path) ? path : `"${path}"`}`;
}

/**
 * Why a handshake failed, going by what came from the port. Firmata speaks at half our rate, and
 * only at its start: it is heard as junk, or not at all.
 */
export function serialHandshakeProblem(path: string, heard: Wire['heard']): Phrase {
  switch (heard) {
    case 'nothing':
      return phrase('board-silent', { path, command: flashCommand(path) });
    case 'junk':
      return phrase('board-other-firmware', { path, command: flashCommand(path) });
    case 'messages':
      return phrase('board-loses-lines', { path });
  }
}

export function versionProblem(path: string, protocol: number, firmware: string): Phrase {
  const ours = PROTOCOL_VERSION;
  return paragraph(
    phrase('board-other-protocol', { path, firmware, protocol, ours }),
    phrase(protocol > ours ? 'board-is-newer' : 'board-is-older', { command: flashCommand(path) }),
  );
}
