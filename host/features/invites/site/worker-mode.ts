import { type Phrase, phrase } from '../../../base/phrase.ts';
import { blameServingHost } from '../../../mqtt/client/problems.ts';
import type { ModeRunner } from '../../../site/mode-runner.ts';
import type { Visit } from '../visit.ts';

/** Joins or watches another host's table. The app is connected at once, and is told why it waits. */
export const VISIT_MODE: ModeRunner<{
  readonly board: 'none' | 'physical';
  readonly visit: Visit;
}> = {
  hosted: false,
  start({ visit: { ticket, name, username, password, onBoard } }, { openTable, explain }) {
    const { url, table, seat, servedAt } = ticket;
    const connecting = phrase('broker-connecting', { url });
    let [why, problem]: [Phrase, Phrase?] = [connecting];
    // Until the first try has failed, the broker is not out of reach.
    const update = (): void =>
      explain(problem ?? (why.code === 'lobby-no-broker' ? connecting : why));
    update();
    void openTable(
      {
        role: seat
          ? { type: 'join', invite: { url, table, ...seat }, name }
          : { type: 'watch', table },
        board: { kind: 'board', attached: onBoard, firmata: false },
        broker: { address: url, ...(username && { username, password }) },
      },
      {
        waiting(news) {
          why = news;
          update();
        },
        brokerTrouble(news) {
          problem = blameServingHost(news, servedAt && url);
          update();
        },
      },
    );
  },
};
