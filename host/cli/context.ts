import { Lifetime } from '../base/lifetime.ts';
import type { Caller } from '../context/context.ts';
import type { Platform } from '../context/platform.ts';
import { removeDeadDrafts } from '../node/files/drafts.ts';
import { nodePlatform } from '../node/platform.ts';
import { askForPort } from '../terminal/ask-port.ts';
import { Notices } from '../terminal/notices.ts';
import { Screen } from '../terminal/screen.ts';
import { english } from '../words/english.ts';
import type { OutputFlags } from './flags.ts';
import { stopWaitingForReaders } from './output.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The parts of the home folder in which a killed process may have left a draft. */
const WRITTEN_FOLDERS = ['', 'cache', 'class', 'current', 'games', 'rule-sets'];

/** What a command that runs for a while is given. */
export interface Context extends Caller {
  readonly platform: Platform;
  readonly notices: Notices;
  readonly json: boolean;
  /** The full screen is for a person at a terminal. Everything else gets lines. */
  readonly screen: Screen | undefined;
}

/** Runs until the command or a signal asks for the end. What had started is stopped even if `start` throws. */
export async function runCommand(
  { json = false }: OutputFlags,
  start: (context: Context) => unknown,
): Promise<void> {
  const { stdin, stdout, env } = process;
  const screen =
    stdin.isTTY && stdout.isTTY && !json && env.TERM !== 'dumb'
      ? new Screen(stdin, stdout)
      : undefined;
  const platform = nodePlatform(screen && askForPort(screen));
  const notices = new Notices();
  const lifetime = new Lifetime();
  let signalled = false;
  const onSignal = (): void => {
    signalled = true;
    lifetime.end();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  void removeDeadDrafts(...WRITTEN_FOLDERS.map(platform.home.pathOf));
  try {
    await start({
      lifetime,
      platform,
      notices,
      json,
      screen,
      say: (message) => notices.say(english(message)),
    });
    await lifetime.ended;
  } finally {
    // From here on, a second Ctrl-C ends the process at once.
    for (const signal of SIGNALS) process.off(signal, onSignal);
    await lifetime.close().finally(() => signalled && stopWaitingForReaders());
  }
}
