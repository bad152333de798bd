// The commands that look at a board and play no game.

import { Failure, InputError } from '../../base/errors.ts';
import { SerialBoard } from '../../board/serial/serial-board.ts';
import type { Wiring } from '../../board/wiring.ts';
import { homeFolder } from '../../node/files/home.ts';
import { systemClock } from '../../node/system-clock.ts';
import { settingsPath, writeSettings } from '../../store/settings.ts';
import type { BoardKind } from '../../store/settings-keys.ts';
import { showBareBoard } from '../../terminal/bare-board.ts';
import { examine, type Finding } from '../../workshop/doctor.ts';
import { learnWiring } from '../../workshop/setup.ts';
import { Workbench } from '../../workshop/workbench.ts';
import { boardFrom, learntSettings } from '../board-setup.ts';
import { runCommand } from '../context.ts';
import type { BoardChoice, BoardFlags, OutputFlags } from '../flags.ts';
import { serialConnector } from '../serial-connector.ts';
import { startSimulator } from '../simulator-rig.ts';

interface WorkshopFlags extends BoardChoice, BoardFlags, OutputFlags {
  readonly hands?: boolean;
}

interface Workshop {
  readonly bench: Workbench;
  readonly wiring: Wiring;
  readonly kind: BoardKind;
  /** Prints a result, which outlasts the simulator's screen. */
  print(line: string): void;
}

export function setup(flags: WorkshopFlags): Promise<void> {
  return inWorkshop(flags, true, async ({ bench, wiring, kind, print }) => {
    const home = homeFolder();
    const learnt = learntSettings(await learnWiring(bench, wiring), kind);
    writeSettings(home, learnt);
    print(`Saved in ${settingsPath(home)}:`);
    for (const [key, value] of Object.entries(learnt)) print(`  ${key}: ${value}`);
  });
}

export function doctor(flags: WorkshopFlags): Promise<void> {
  const { hands = Boolean(process.stdin.isTTY), json } = flags;
  const describe = (finding: Finding): string =>
    json
      ? JSON.stringify(finding)
      : `${finding.ok ? 'ok ' : 'BAD'}  ${finding.check.padEnd(9)} ${finding.message}`;
  return inWorkshop(flags, hands, async ({ bench, wiring, print }) => {
    let problems = 0;
    for await (const finding of examine(bench, wiring, hands)) {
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
  work: (workshop: Workshop) => Promise<void>,
): Promise<void> {
  return runCommand(
    flags.sim ? 'simulator' : 'board',
    flags,
    async ({ lifetime, kind, settings, screen }) => {
      const { wiring } = boardFrom(flags, settings, kind);
      const simulator = flags.sim ? startSimulator(lifetime, wiring, flags.flaws) : undefined;
      let say = (message: string): void => console.error(message);
      let print = (line: string): void => console.log(line);

      if (simulator && hands) {
        if (!screen)
          throw new InputError(
            'The simulated pits are pressed with keys, so this needs a terminal.',
          );
        const [said, results]: string[][] = [[], []];
        say = (message) => void said?.push(message);
        print = (line) => void results?.push(line);
        lifetime.onEnd(() => results?.length && console.log(results.join('\n')));
        lifetime.onEnd(
          showBareBoard(screen, systemClock, simulator, () => said?.slice(-2) ?? [], lifetime.end),
        );
      }

      const connector =
        simulator?.connector ?? serialConnector(flags.port ?? settings['board port'], screen);
      const board = new SerialBoard({ connector, wiring, clock: systemClock });
      lifetime.start(board);
      await work({
        bench: new Workbench(board, systemClock, say, lifetime.signal),
        wiring,
        kind,
        print,
      });
      lifetime.end();
    },
  );
}
