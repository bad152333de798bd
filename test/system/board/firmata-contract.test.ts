import type { Clock } from '../../../host/base/clock.ts';
import { firmataLayout } from '../../../host/board/firmata/layout.ts';
import { FirmataBoard } from '../../../host/node/firmata/firmata-board.ts';
import { FirmataSimulator } from '../../../sim/firmata-simulator.ts';
import { boardContract } from '../../board/contract.ts';
import { standardFirmata } from '../../support/board/standard-firmata.ts';
import { runNodeTimersOn } from '../../support/node/node-timers.ts';

// The games use the default pins. These mix inputs and outputs in a port, and PWM and analog pins.
const UNO = firmataLayout('uno', { register: ['D13', 'A1', 'A5'] });
const MEGA = firmataLayout('mega', {
  inputs: 'D2 D4 D6 D14 D19 D38 D41 D47 D53 A0 A8 A15'.split(' '),
  lights: 'D3 D5 D7 D13 D15 D20 D29 D30 D40 D44 D50 A1 A9 A14'.split(' '),
});

for (const [layout, polarity] of [
  [UNO, 'low'],
  [MEGA, 'high'],
]) {
  // StandardFirmata takes 2.7 s to start, so one board stays powered from test to test.
  let current: Clock;
  const simulator = new FirmataSimulator({
    hex: standardFirmata(layout.chip),
    layout,
    polarity,
    clock: { now: () => current.now(), after: (ms, action) => current.after(ms, action) },
  });

  boardContract(`FirmataBoard on StandardFirmata, ${layout.chip}, active ${polarity}`, (clock) => {
    current = clock;
    runNodeTimersOn(clock);
    simulator.plug();
    simulator.start();
    const connector = simulator.cable;
    return {
      board: new FirmataBoard({ connector, layout, polarity, clock, quietMs: 0 }),
      set: (input, active) => simulator.setInput(input, active),
      unplug: () => simulator.unplug(),
      plug: () => simulator.plug(),
      lit: () => simulator.lit,
      dispose: () => simulator.stop(),
    };
  });
}
