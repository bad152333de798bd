// The commands that look at a board and play no game.

import { Failure, InputError } from '../../base/errors.ts';
import { setupAsSettings, setupChanges } from '../../board-setup/board-setup.ts';
import { sessionContextOf } from '../../context/context.ts';
import { examine, type Finding } from '../../features/setup/steps/doctor.ts';
import {
  openWorkshop,
  setUpBoard,
  storeKnownSetup,
  type Workshop,
} from '../../features/setup/workshop.ts';
import { attachBoard } from '../../session/board.ts';
import { showBareBoard } from '../../terminal/bare-board.ts';
import { english } from '../../words/english.ts';
import { runCommand } from '../context.ts';
import type { BoardFlags, OutputFlags } from '../flags.ts';
import { boardOptions } from '../options.ts';

interface WorkshopFlags extends BoardFlags, OutputFlags {
  readonly hands?: boolean;
  readonly store?: boolean;
}

/** Prints a result, which outlasts the simulator's screen. */
type Print = (line: string) => void;

export function setup(flags: WorkshopFlags): Promise<void> {
  return inWorkshop(flags, !flags.store, async (workshop, print) => {
    const { tester, live, options } = workshop;
    await tester.connect();
    const before = live.stored;
    const stored = await (flags.store ? storeKnownSetup : setUpBoard)(workshop);
    print('Stored on the board, and read back:');
    const changes = before ? setupChanges(before, stored, options.kind) : [];
    for (const [key, value] of Object.entries(setupAsSettings(stored, options.kind))) {
      const change = changes.find((change) => change.key === key);
      print(`  ${key}: ${value}${change ? `  # changed from ${change.from}` : ''}`);
    }
  });
}

export function doctor(flags: WorkshopFlags): Promise<void> {
  const { hands = Boolean(process.stdin.isTTY), json } = flags;
  const describe = ({ check, ok, message }: Finding): string =>
    json
      ? JSON.stringify({ check, ok, message: english(message) })
      : `${ok ? 'ok ' : 'BAD'}  ${check.padEnd(9)} ${english(message)}`;
  return inWorkshop(flags, hands, async (workshop, print) => {
    let problems = 0;
    for await (const finding of examine(workshop.tester, hands)) {
      print(describe(finding));
      if (!finding.ok) problems++;
    }
    if (problems > 0)
      throw new Failure(`Found ${problems} ${problems === 1 ? 'problem' : 'problems'}.`);
    if (!hands) console.error('To try each pit and light as well, add --hands.');
  });
}

function inWorkshop(
  flags: WorkshopFlags,
  hands: boolean,
  work: (workshop: Workshop, print: Print) => Promise<void>,
): Promise<void> {
  const options = boardOptions(flags);
  return runCommand(flags, async (context) => {
    const { lifetime, platform, screen } = context;
    let say = (message: string): void => console.error(message);
    let print: Print = (line) => console.log(line);
    const workshop = await openWorkshop(
      options,
      sessionContextOf(platform, context),
      (step) => say(english(step)),
      attachBoard,
    );
    const { simulator } = workshop;

    if (simulator && hands) {
      if (!screen)
        throw new InputError('The simulated pits are pressed with keys, so this needs a terminal.');
      const said: string[] = [];
      const results: string[] = [];
      say = (message) => void said.push(message);
      print = (line) => void results.push(line);
      lifetime.onEnd(() => results.length && console.log(results.join('\n')));
      lifetime.onEnd(
        showBareBoard(screen, platform.clock, simulator, () => said.slice(-2), lifetime.end),
      );
    }

    await work(workshop, print);
    lifetime.end();
  });
}
