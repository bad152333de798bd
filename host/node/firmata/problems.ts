import { type Phrase, phrase } from '../../base/phrase.ts';
import { CHIP_FACTS, FIRMATA_CHIPS, type FirmataChip } from '../../board/firmata/layout.ts';

/** The best that has come from the port. */
export type Heard = 'nothing' | 'junk' | 'firmata';

const HANDSHAKE_PROBLEMS = {
  nothing: 'firmata-silent',
  junk: 'firmata-not-spoken',
  firmata: 'firmata-pins-not-set',
} as const;

export function firmataHandshakeProblem(path: string, heard: Heard): Phrase {
  return phrase(HANDSHAKE_PROBLEMS[heard], { path });
}

export function chipProblem(path: string, expected: FirmataChip, pinCount: number): Phrase {
  const found = FIRMATA_CHIPS.find((chip) => CHIP_FACTS[chip].pinCounts.includes(pinCount));
  return found
    ? phrase('firmata-other-chip', { path, found })
    : phrase('firmata-unknown-chip', { path, pinCount, expected });
}

export function sowlightProblem(path: string): Phrase {
  return phrase('firmata-is-sowlight', { path });
}
