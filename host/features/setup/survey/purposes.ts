// The two uses of a survey: to set a board up, and to find its faults.

import { Failure } from '../../../base/errors.ts';
import { sameItems } from '../../../base/lists.ts';
import { phrase } from '../../../base/phrase.ts';
import type { SerialBoard } from '../../../board/serial/serial-board.ts';
import type { BoardOptions } from '../../../board-setup/board-options.ts';
import { storedFormOf } from '../../../board-setup/board-setup.ts';
import type { LiveSetup } from '../../../board-setup/live-setup.ts';
import {
  BLANK_SETUP,
  encodeSetup,
  type StoredSetup,
  sameWiring,
} from '../../../eeprom/stored-setup.ts';
import type { Answers, Givens } from './answers.ts';
import { checkUp } from './checkup.ts';
import { circuitBoardSetup } from './circuit-board.ts';
import { foundBy, nextQuestion } from './questions.ts';
import type { Purpose } from './survey.ts';
import type { Finding } from './view.ts';

interface SurveyParts {
  readonly board: SerialBoard;
  readonly live: Pick<LiveSetup, 'current' | 'stored' | 'store'>;
  readonly options: Pick<BoardOptions, 'pieces' | 'skippedPixels' | 'currentCap'>;
}

function givensOf({ board, live, options }: SurveyParts, checking: boolean): Givens {
  const { pieces, skippedPixels, currentCap } = options;
  return {
    believed: live.current.wiring,
    checking,
    offers: board.offers,
    pieces,
    skippedPixels,
    currentCap,
    storedCap: live.stored?.wiring.maxMilliamps,
  };
}

export function settingUp(parts: SurveyParts): Purpose {
  const { live, options } = parts;
  const circuitBoard = (): StoredSetup => circuitBoardSetup(live, options.currentCap);
  /** What the board had before the circuit board's setup, to go back to if it turns out to be another. */
  let replaced: StoredSetup | undefined;

  function givens(answers: Answers): Givens {
    const usual = givensOf(parts, false);
    if (!answers.circuitBoard || !usual.offers.includes('low')) return usual;
    const asOurs = { ...usual, believed: circuitBoard().wiring, checking: true };
    const mayBeOurs =
      nextQuestion(answers, asOurs) || sameWiring(foundBy(answers, asOurs).wiring, asOurs.believed);
    return mayBeOurs ? asOurs : usual;
  }

  return {
    givens,
    setupBeforehand(answers) {
      const has = (setup: StoredSetup): boolean =>
        !!live.stored && sameItems(encodeSetup(live.stored), encodeSetup(setup));
      if (!givens(answers).checking) {
        if (replaced && !has(circuitBoard())) replaced = undefined;
        return replaced;
      }
      if (has(circuitBoard())) return undefined;
      replaced = live.stored ?? BLANK_SETUP;
      return circuitBoard();
    },
    setupOf({ wiring, certain }, answers) {
      if (givens(answers).checking) return circuitBoard();
      const { build } = answers;
      return certain && build
        ? { ...storedFormOf(live.current), wiring, pieces: build.pieces }
        : undefined;
    },
    async conclude({ findings }, stored) {
      try {
        if (stored) await live.store(stored);
      } catch (error) {
        if (error instanceof Failure) return undefined;
        throw error;
      }
      return { findings: faultsFirst(findings), stored };
    },
  };
}

export function findingFaults(parts: SurveyParts): Purpose {
  const { board, live } = parts;
  return {
    givens: () => givensOf(parts, true),
    setupOf: () => undefined,
    async conclude({ findings, wiring }) {
      const checked = await checkUp(board);
      if (!checked) return undefined;
      // A damaged setup needs only to be learnt again, so that is said once, and as no fault.
      const damage = checked.find(({ message }) => message.code === 'setup-damaged');
      const unlearnt = damage
        ? [{ ...damage, check: 'wiring' as const }]
        : sameWiring(wiring, live.current.wiring)
          ? []
          : [unlearntWiring('wiring', live)];
      const others = checked.filter((finding) => finding !== damage);
      return { findings: faultsFirst([...findings, ...others, ...unlearnt]) };
    },
  };
}

export function unlearntWiring(check: Finding['check'], live: Pick<LiveSetup, 'stored'>): Finding {
  const stored = live.stored !== undefined;
  return { check, ok: false, message: phrase('doctor-unlearnt', { stored }) };
}

function faultsFirst(findings: readonly Finding[]): Finding[] {
  return [...findings].sort((a, b) => Number(a.ok) - Number(b.ok));
}
