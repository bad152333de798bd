import type { Duplex } from 'node:stream';
import { Signal } from '../../base/signal.ts';
import type { Port } from '../../board/port.ts';

const LAST_EVENTS = ['error', 'end', 'close'];

/** A stream as the bytes of a `Port`. Nothing is read from it until someone listens. */
export function streamAsPort(stream: Duplex): Pick<Port, 'received' | 'lost' | 'write'> {
  const lost = new Signal();
  // These stay for the life of the stream: an error with no listener would end the process.
  for (const event of LAST_EVENTS) stream.on(event, () => lost.emit());
  return {
    received: {
      subscribe(listener) {
        stream.on('data', listener);
        return () => void stream.off('data', listener);
      },
    },
    lost,
    write: (bytes, written) => void stream.write(bytes, written),
  };
}
