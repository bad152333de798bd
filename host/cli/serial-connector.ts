import { type Candidate, SerialConnector } from '../board/ports/serial-connector.ts';
import { homeFolder } from '../node/files/home.ts';
import { readLastBoard, saveLastBoard } from '../node/files/last-board.ts';
import { choose } from '../terminal/ask.ts';
import type { Screen } from '../terminal/screen.ts';

/** The way to a physical board. It asks which port only where there is a screen to ask on. */
export function serialConnector(
  path: string | undefined,
  screen: Pick<Screen, 'open' | 'close'> | undefined,
): SerialConnector {
  const home = homeFolder();
  const ask = async (candidates: Candidate[]): Promise<string | undefined> => {
    screen?.close();
    const title = 'Which port is the board on? Opening a port resets whatever is there.';
    const choice = await choose(title, candidates, (port) => `${port.path}  ${port.description}`);
    screen?.open();
    return choice?.path;
  };
  return new SerialConnector({
    path,
    remembered: readLastBoard(home),
    remember: (board) => saveLastBoard(home, board),
    ask: screen && ask,
  });
}
