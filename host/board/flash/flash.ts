import { concatBytes } from '@noble/hashes/utils.js';
import { Alarm, type Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import { sameItems } from '../../base/lists.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Connector, ControlledPort, LineSplitter, Port } from '../port.ts';
import { HELLO } from '../serial/messages.ts';
import { freshHealth, Wire } from '../serial/wire.ts';
import { BAUD_RATE } from '../wiring.ts';
import { checkUsbId, identifyChip, wasNotErased } from './flash-chips.ts';
import {
  type FlashContents,
  IDENTIFYING_PAGES,
  pagesOf,
  recognizeFlash,
  UNFINISHED_PAGE,
} from './flash-image.ts';
import { BOOTLOADER_RATES, BootloaderSearch, type FoundBootloader } from './flash-search.ts';
import { PAGE_BYTES, type Stk500 } from './stk500.ts';

const HELLO_EVERY_MS = 100;
/** ATmegaBOOT does not leave when told to, but only after its time-out. */
const GREETING_MS = 5000;

/** Whoever watches the flashing. */
export interface FlashView {
  say(message: Phrase): void;
  /** `stage` is the label of what is being done, and the counts are pages. */
  progress(stage: Phrase, done: number, total: number): void;
}

export interface BootloaderOptions {
  readonly connector: Connector<ControlledPort>;
  readonly clock: Clock;
  /** The bootloader's. Both usual rates are tried without it. */
  readonly baudRate?: number | undefined;
  readonly view: Pick<FlashView, 'say'>;
  /** Stops the work, which any moment is safe for. It then rejects as if the board had gone. */
  readonly signal?: AbortSignal;
}

export interface FlashOptions extends BootloaderOptions {
  readonly splitLines: LineSplitter;
  /** The text of an Intel HEX file. */
  readonly hex: string;
  readonly view: FlashView;
  /** Asked only about firmware that is not Sowlight's. */
  readonly mayReplace: (path: string) => Promise<boolean>;
}

export interface Flashed {
  readonly path: string;
  /** As the running firmware gave it. */
  readonly version: string;
}

/** Installs the firmware through the board's bootloader. Rejects with a `Failure`. */
export async function flashBoard(options: FlashOptions): Promise<Flashed> {
  const { connector, view, mayReplace } = options;
  const pages = pagesOf(options.hex);
  return inBootloader(options, async ({ port, bootloader }, contents, path) => {
    if (contents.kind === 'foreign' && !(await bootloader.keepAwakeUntil(mayReplace(path)))) {
      throw new Failure(phrase('flash-declined'));
    }
    await install(bootloader, pages, view);
    await bootloader.leave();
    await port.setBaudRate(BAUD_RATE);
    const version = await awaitGreeting(port, options);
    connector.confirm?.();
    return { path, version };
  });
}

/** Asks the bootloader what the chip holds, and writes nothing. Rejects with a `Failure`. */
export function inspectFlash(options: BootloaderOptions): Promise<FlashContents> {
  return inBootloader(options, async ({ bootloader }, contents) => {
    await bootloader.leave();
    return contents;
  });
}

/** Does the `work` only on a chip that can run the firmware, and closes the port after it. */
async function inBootloader<T>(
  { connector, clock, view, baudRate, signal }: BootloaderOptions,
  work: (found: FoundBootloader, contents: FlashContents, path: string) => Promise<T>,
): Promise<T> {
  const opened = await connector.open(baudRate ?? BAUD_RATE);
  const { path } = opened;
  const search = new BootloaderSearch(connector, opened, clock, signal);
  try {
    checkUsbId(path, await connector.usbId?.());
    view.say(phrase('flash-looking', { path }));
    const rates = baudRate === undefined ? BOOTLOADER_RATES : ([baudRate] as const);
    const found = await search.find(rates, (message) => view.say(message));
    const chip = await identifyChip(path, found.signature, found.bootloader);
    const contents = await readContents(found.bootloader);
    const version = contents.kind === 'ours' ? contents.version : '';
    view.say(phrase(`flash-found-${contents.kind}`, { chip, rate: found.rate, version }));
    return await work(found, contents, path);
  } finally {
    await search.close();
  }
}

async function readContents(bootloader: Stk500): Promise<FlashContents> {
  const pages: Uint8Array[] = [];
  while (pages.length < IDENTIFYING_PAGES) pages.push(await bootloader.readPage(pages.length));
  return recognizeFlash(concatBytes(...pages));
}

/** The real first page goes last, so the chip runs nothing that has not been read back. */
async function install(
  bootloader: Stk500,
  pages: readonly Uint8Array[],
  view: FlashView,
): Promise<void> {
  for (const [page, bytes] of pages.entries()) {
    await bootloader.writePage(page, page === 0 ? UNFINISHED_PAGE : bytes);
    view.progress(phrase('flash-writing'), page + 1, pages.length);
  }
  for (const [done, [page, bytes]] of [...pages.entries()].reverse().entries()) {
    if (page === 0) await bootloader.writePage(page, bytes);
    const found = await bootloader.readPage(page);
    if (!sameItems(found, bytes)) {
      if (page === 0) await bootloader.writePage(page, UNFINISHED_PAGE);
      if (page === 0 && wasNotErased(found, bytes)) throw new Failure(phrase('flash-not-erased'));
      const address = page * PAGE_BYTES + bytes.findIndex((byte, index) => byte !== found[index]);
      throw new Failure(phrase('flash-mismatch', { address: address.toString(16) }));
    }
    view.progress(phrase('flash-reading-back'), done + 1, pages.length);
  }
}

/** Resolves to the firmware's version. */
function awaitGreeting(port: Port, { clock, splitLines, signal }: FlashOptions): Promise<string> {
  const wire = new Wire(port, splitLines, freshHealth());
  const deadline = clock.now() + GREETING_MS;
  const reminder = new Alarm(clock);
  return new Promise((resolve, reject) => {
    const sayHello = (): void => {
      if (clock.now() < deadline && !signal?.aborted) {
        reminder.set(HELLO_EVERY_MS, sayHello);
        wire.send(HELLO);
      } else {
        reject(new Failure(phrase('flash-no-greeting', { path: port.path })));
      }
    };
    wire.messages.subscribe((message) => {
      if (message.type !== 'greeting') return;
      reminder.clear();
      resolve(message.firmware);
    });
    wire.listen();
    sayHello();
  });
}
