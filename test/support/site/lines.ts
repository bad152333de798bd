import { onTestFinished } from 'vitest';
import { WorkerLines } from '../../../host/browser/worker-lines.ts';

/** Both ends of the lines between a page and its worker. */
export function linesPair() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const [page, worker] = [port1, port2].map((port) => {
    const lines = new WorkerLines((envelope) => port.postMessage(envelope));
    port.onmessage = ({ data }) => lines.receive(data);
    return lines;
  });
  return { page, worker };
}
