import { SerialBoard } from '../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
import { MemoryBoard, Simulator } from '../../host/library/sim.ts';
import { readlineSplitter } from '../../host/node/serial/readline-splitter.ts';
import { boardContract } from './contract.ts';

const reds = (colors) =>
  colors.flatMap((color, light) => (color > 0 && (color & 0xffff) === 0 ? [light] : []));

boardContract('MemoryBoard', (clock) => {
  const board = new MemoryBoard({ clock });
  return {
    board,
    set: (input, active) => (active ? board.down(input) : board.up(input)),
    unplug: () => board.unplug(),
    plug: () => board.plug(),
    lit: () => reds(board.frame.map((light) => light.color)),
    dispose() {},
  };
});

boardContract('SerialBoard on the simulator', (clock) => {
  const simulator = new Simulator({ clock });
  simulator.start();
  return {
    board: new SerialBoard({
      connector: simulator.cable,
      wiring: DEFAULT_WIRING,
      clock,
      splitLines: readlineSplitter,
    }),
    set: (input, active) => simulator.setInput(input, active),
    unplug: () => simulator.unplug(),
    plug: () => simulator.plug(),
    lit: () => reds(simulator.pixels),
    dispose: () => simulator.stop(),
  };
});
