import { homeFolder } from '../node/files/home.ts';
import { readLastBoard, saveLastBoard } from '../node/files/last-board.ts';
import { nodeHardware } from '../node/hardware.ts';
import type { PortCandidate } from '../node/serial/port-chooser.ts';
import type { Hardware } from '../session/hardware.ts';
import { choose } from '../terminal/ask.ts';
import type { Screen } from '../terminal/screen.ts';
import { english } from '../words/english.ts';

/** This computer's hardware. It asks which port only where there is a screen to ask on. */
export function terminalHardware(screen: Pick<Screen, 'open' | 'close'> | undefined): Hardware {
  const home = homeFolder();
  const ask = async (candidates: PortCandidate[]): Promise<string | undefined> => {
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
  return nodeHardware({
    remembered: () => readLastBoard(home),
    remember: (board) => saveLastBoard(home, board),
    ask: screen && ask,
  });
}
