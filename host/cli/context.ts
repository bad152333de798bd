import { homeFolder } from '../node/files/home.ts';
import { systemClock } from '../node/system-clock.ts';
import { Lifetime } from '../session/lifetime.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { readSettings } from '../store/settings.ts';
import { SettingsKeeper } from '../store/settings-keeper.ts';
import type { BoardKind, Settings } from '../store/settings-keys.ts';
import { Screen } from '../terminal/screen.ts';
import { english } from '../words/english.ts';
import type { OutputFlags } from './flags.ts';
import { Notices } from './notices.ts';

/** What every part of a running command may need. */
export interface Context {
  readonly lifetime: Lifetime;
  readonly home: HomeFolder;
  readonly kind: BoardKind;
  readonly settings: Settings;
  readonly keeper: SettingsKeeper;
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
    const notices = new Notices();
    const keeper = new SettingsKeeper(home, systemClock, (message) =>
      notices.say(english(message)),
    );
    lifetime.onEnd(() => keeper.stop());
    return start({
      lifetime,
      home,
      kind,
      settings: readSettings(home),
      keeper,
      notices,
      json,
      screen,
    });
  });
}
