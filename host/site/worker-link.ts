import type { ChannelOpener } from '../app/link/host-link.ts';
import { Observable } from '../app/observable.ts';
import type { Cancel } from '../base/clock.ts';
import { Signal } from '../base/signal.ts';
import type { StorageState } from '../browser/folder-keeper.ts';
import { relayToThinker } from '../browser/thinker-relay.ts';
import HostWorker from './host-worker.ts?worker&inline';
import type { FromWorker, Occupation, ToWorker } from './messages.ts';

/** The page's line to the worker that is its host. */
class WorkerLink {
  readonly messages = new Signal<FromWorker>();
  /** What the worker is doing now, which follows `occupy` after a moment. */
  readonly occupation = new Observable<Occupation | undefined>(undefined);
  readonly storage = new Observable<StorageState>('saving');
  /** The worker could not start. */
  readonly broken = new Observable(false);
  readonly #worker = new HostWorker();
  #stopThinker: Cancel | undefined;

  constructor() {
    this.#worker.onerror = () => this.broken.set(!this.occupation.value);
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === 'occupied') this.occupation.set(data.occupation);
      if (data.type === 'storage') this.storage.set(data.state);
      if (data.type === 'thinker') this.#stopThinker = relayToThinker(data.channel);
      if (this.storage.value === 'superseded') {
        this.#worker.terminate();
        this.#stopThinker?.();
      }
      this.messages.emit(data);
    };
    const sayIfVisible = (): void => this.send({ type: 'visible', visible: !document.hidden });
    document.addEventListener('visibilitychange', sayIfVisible);
    addEventListener('focus', sayIfVisible);
    if (document.hidden) sayIfVisible();
  }

  send(message: ToWorker, transfer: Transferable[] = []): void {
    this.#worker.postMessage(message, transfer);
  }

  occupy(occupation: Occupation): void {
    this.send({ type: 'occupy', occupation });
  }

  /** Each occupation has a channel of its own. */
  readonly openChannel: ChannelOpener = (opened) => {
    let current: { received: Signal<string>; closed: Signal } | undefined;
    this.messages.subscribe((message) => {
      if (message.type === 'answer') current?.received.emit(message.text);
      if (message.type !== 'occupied') return;
      current?.closed.emit();
      current = { received: new Signal(), closed: new Signal() };
      opened({ ...current, send: (text) => this.send({ type: 'request', text }), close() {} });
    });
  };
}

export const hostWorker = new WorkerLink();
