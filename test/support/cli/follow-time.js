// Loaded into the program before it starts, to put its clocks on the time of shared-time.ts.
// Each line from there is a time to run to. The answer is the bytes written to a port meanwhile.
import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { isMainThread } from 'node:worker_threads';
import { SerialPort } from 'serialport';
import { realTime } from '../../../dist/host/cli/bundle/real-time.cjs';
import { systemClock } from '../../../dist/host/cli/bundle/system-clock.cjs';
import { ManualClock } from '../../../dist/host/node/manual-clock.js';

if (isMainThread) {
  const clock = new ManualClock();
  const socket = connect(process.env.SHARED_TIME);
  // A pending timer keeps the process alive, as one of Node's would, and nothing else here does.
  const holdOn = () => (clock.pendingTimers > 0 ? socket.ref() : socket.unref());
  const followed = {
    now: () => clock.now(),
    after(ms, action) {
      const cancel = clock.after(ms, action);
      holdOn();
      return () => {
        cancel();
        holdOn();
      };
    },
  };
  for (const each of [systemClock, realTime]) Object.assign(each, followed);

  let written = 0;
  const { write } = SerialPort.prototype;
  SerialPort.prototype.write = function (bytes, ...rest) {
    written += bytes.length;
    return write.call(this, bytes, ...rest);
  };

  const lines = createInterface(socket).on('line', async (time) => {
    await clock.run(Number(time) - clock.now());
    socket.write(`${written}\n`);
    written = 0;
    holdOn();
  });
  await once(lines, 'line');
}
