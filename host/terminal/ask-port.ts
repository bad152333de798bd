import type { AskForPort } from '../node/serial/port-chooser.ts';
import { english } from '../words/english.ts';
import { ask } from './ask.ts';
import type { Screen } from './screen.ts';

/** Asks which port is the board. A full screen is put aside meanwhile. */
export function askForPort(screen?: Screen): AskForPort {
  return async (candidates) => {
    const wasOpen = screen?.isOpen;
    screen?.close();
    console.error('Which port is the board on? Opening a port resets whatever is there.');
    for (const [index, { path, description }] of candidates.entries())
      console.error(`  ${index + 1}  ${path}  ${english(description)}`);
    const question = `Type a number from 1 to ${candidates.length}, or just Enter for none:`;
    let answer = await ask(question);
    while (answer && !candidates[Number(answer) - 1]) answer = await ask(question);
    if (wasOpen) screen.open();
    return candidates[Number(answer) - 1]?.path;
  };
}
