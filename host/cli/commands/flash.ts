import { InputError } from '../../base/errors.ts';
import { verbatim } from '../../base/phrase.ts';
import { flashBoard } from '../../board/flash/flash.ts';
import { nodePlatform } from '../../node/platform.ts';
import { readSettings } from '../../store/settings.ts';
import { ask } from '../../terminal/ask.ts';
import { askForPort } from '../../terminal/ask-port.ts';
import { FlashProgress } from '../../terminal/flash-progress.ts';

interface FlashFlags {
  readonly port?: string;
  readonly yes?: boolean;
  readonly baud?: number;
}

export async function flash(flags: FlashFlags): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const { home, hardware, clock } = nodePlatform(canAsk ? askForPort() : undefined);
  const port = flags.port ?? readSettings(home)['board port'];
  const view = new FlashProgress(process.stderr);

  const mayReplace = async (path: string): Promise<boolean> => {
    if (flags.yes) return true;
    if (!canAsk) {
      throw new InputError(
        `The board on ${path} has firmware that is not Sowlight's, so nothing was written. Add --yes to replace it.`,
      );
    }
    return /^y(es)?$/i.test((await ask('Replace it? No copy of it is kept. [y/N]')) ?? '');
  };

  // The order of the writes makes any moment a safe one to stop at.
  const interrupt = (): void => {
    view.say(verbatim('Interrupted. Run the same command again to finish.'));
    process.exit(1);
  };
  process.once('SIGINT', interrupt);
  try {
    const { path, version } = await flashBoard({
      connector: await hardware.serialConnector(port),
      splitLines: hardware.splitLines,
      clock,
      hex: hardware.firmware(),
      baudRate: flags.baud,
      view,
      mayReplace,
    });
    console.log(`The board on ${path} runs Sowlight's firmware ${version}.`);
    console.log('With buttons, it now plays by itself on any USB power.\nNext: sowlight setup');
  } finally {
    process.off('SIGINT', interrupt);
    view.endBar();
  }
}
