import type { AskForPort } from '../node/serial/port-chooser.ts';
import { english } from '../words/english.ts';
import { choose } from './ask.ts';
import type { Screen } from './screen.ts';

/** Asks which port is the board. A full screen is put aside meanwhile. */
export function askForPort(screen?: Screen): AskForPort {
  return async (candidates) => {
    screen?.close();
    const title = 'Which port is the board on? Opening a port resets whatever is there.';
    const choice = await choose(
      title,
      candidates,
      (port) => `${port.path}  ${english(port.description)}`,
    );
    screen?.open();
    return choice?.path;
  };
}
