import { Lifetime } from '../session/lifetime.ts';
import { homeFolder } from '../store/home.ts';
import { readSettings } from '../store/settings.ts';
import type { BoardKind, Settings } from '../store/settings-keys.ts';
import { Screen } from '../terminal/screen.ts';
import type { OutputFlags } from './flags.ts';
import { Notices } from './notices.ts';

/** What every part of a running command may need. */
export interface Context {
  readonly lifetime: Lifetime;
  readonly home: string;
  readonly kind: BoardKind;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly json: boolean;
  /** The full screen is for a person at a terminal. Everything else gets lines. */
  readonly screen: Screen | undefined;
}

export function runCommand(
  kind: BoardKind,
  { json = false }: OutputFlags,
  start: (context: Context) => unknown,
): Promise<void> {
  return Lifetime.run((lifetime) => {
    const { stdin, stdout, env } = process;
    const screen =
      stdin.isTTY && stdout.isTTY && !json && env.TERM !== 'dumb'
        ? new Screen(stdin, stdout)
        : undefined;
    const home = homeFolder();
    return start({
      lifetime,
      home,
      kind,
      settings: readSettings(home),
      notices: new Notices(),
      json,
      screen,
    });
  });
}
