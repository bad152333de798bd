// How the library is asked. The release was asked in the same way to make the samples.
import { once } from 'node:events';
import * as engine from 'sowlight';
import { ManualClock, MemoryBoard, Simulator } from 'sowlight/sim';

export function kindOf(value) {
  if (Array.isArray(value)) return 'array';
  if (typeof value !== 'function') return typeof value;
  return /^class\b/.test(String(value)) ? 'class' : 'function';
}

export function instances() {
  const clock = new ManualClock();
  return {
    Simulator: new Simulator({ clock }),
    MemoryBoard: new MemoryBoard({ clock }),
    ManualClock: clock,
  };
}

/** A game is built by the version under test, which may keep more in it than the release did. */
function argumentOf(written) {
  if (written?.$names) return (side) => written.$names[side];
  if (written?.$lastPlyOf) return argumentOf(written.$lastPlyOf).plies.at(-1);
  if (!written?.$game) return written;
  const { rules, start, actions = [], undos = 0 } = written.$game;
  let game = engine.playAll(engine.newGame(rules, start), actions);
  for (let count = 0; count < undos; count++) game = engine.undo(game);
  return game;
}

export function outcomeOf({ call, args }) {
  const values = args.map(argumentOf);
  try {
    return { gives: Reflect.get(engine, call)(...values) };
  } catch (error) {
    const { name, code, message } = error;
    return { throws: { isGameError: error instanceof engine.GameError, name, code, message } };
  }
}

async function failureOf(action) {
  try {
    await action();
  } catch (error) {
    return { isError: error instanceof Error, name: error.name, message: error.message };
  }
}

export async function simulatorFailures() {
  const { Simulator: simulator, MemoryBoard: board, ManualClock: clock } = instances();
  const open = () => simulator.connector.open(115200);
  const load = (hex) => failureOf(() => new Simulator({ clock, hex }));
  const port = await open();
  const inUse = await failureOf(open);
  simulator.unplug();
  await once(port.stream, 'close');
  return {
    inUse,
    unplugged: await failureOf(open),
    notHex: await load('hello'),
    damagedHex: await load(':0100000000FE\n:00000001FF\n'),
    cutHex: await load(':0100000000FF\n'),
    hugeHex: await load(':01FFFF000001\n:00000001FF\n'),
    tap: await failureOf(() => simulator.tap(12)),
    setInput: await failureOf(() => simulator.setInput(-1, true)),
    down: await failureOf(() => board.down(1.5)),
  };
}
