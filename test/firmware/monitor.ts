import { decodeLine, encodeLine, hex, LineReader } from '../../host/board/serial/framing.ts';
import { BAUD_RATE } from '../../host/board/wiring.ts';
import { type Latch, Simulator, type SimulatorOptions } from '../../host/library/sim.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../host/node/serial/readline-splitter.ts';

/** The firmware in the emulator, with a serial monitor in place of the host. */
export async function monitor(options: SimulatorOptions = {}) {
  const clock = new ManualClock();
  const sim = new Simulator({ clock, ...options });
  const port = await sim.connector.open(BAUD_RATE);
  const heard: string[] = [];
  const latches: Latch[] = [];
  const splitter = new LineReader(readlineSplitter, (line) =>
    heard.push(decodeLine('<', line) ?? `damaged: ${line}`),
  );
  port.stream.on('data', (chunk) => splitter.write(chunk));
  sim.latches.subscribe((latch) => latches.push(latch));
  sim.start();
  await clock.until(() => heard.length > 0);

  const write = (bytes: string | Uint8Array) => port.stream.write(bytes);
  const send = (text: string) => write(`${encodeLine('>', text)}\n`);
  /** Sends a line, and gives the first line after it that is no press. */
  async function ask(text: string) {
    const from = heard.length;
    const answer = () => heard.slice(from).find((line) => !/^[DU] /.test(line));
    send(text);
    await clock.until(() => answer() !== undefined, 100);
    return answer();
  }
  /** Sends a line, and gives the pixels that it latches. */
  async function draw(text: string) {
    await clock.run(10);
    const before = latches.length;
    await ask(text);
    await clock.until(() => latches.length > before, 100);
    return sim.pixels;
  }
  /** The downs and ups so far, without their repeats and numbers. */
  const events = () =>
    [...new Set(heard.filter((line) => /^[DU] /.test(line)))].map((line) =>
      line.replace(/ ../, ''),
    );
  const acknowledge = () => ask(`H 00 ${hex(events().length, 2)}`);
  return { clock, sim, heard, latches, write, send, ask, draw, events, acknowledge };
}

/** As `monitor`, with a session open: polarity, pixels per hollow, brightness and cap. */
export async function opened(settings = 'L 1 100 5000', options: SimulatorOptions = {}) {
  const board = await monitor(options);
  await board.ask(`O 01 7 ${settings}`);
  return board;
}
