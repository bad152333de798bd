import { Alarm } from '../base/clock.ts';
import { systemClock } from '../node/system-clock.ts';
import { writeSettings } from '../store/settings.ts';
import type { Settings } from '../store/settings-keys.ts';
import { explain } from '../words/english.ts';
import type { Context } from './context.ts';

/** A slider sends many values, and only the one that it comes to rest on is worth saving. */
const SAVE_AFTER_MS = 1000;

/** Gives a function that saves settings which are changed while playing. */
export function settingsKeeper({
  lifetime,
  home,
  notices,
}: Context): (changes: Partial<Settings>) => void {
  const saving = new Alarm(systemClock);
  let unsaved: Partial<Settings> = {};
  const save = (): void => {
    saving.clear();
    try {
      writeSettings(home, unsaved);
      unsaved = {};
    } catch (error) {
      notices.say(explain(error));
    }
  };
  lifetime.onEnd(() => saving.pending && save());
  return (changes) => {
    unsaved = { ...unsaved, ...changes };
    saving.set(SAVE_AFTER_MS, save);
  };
}
