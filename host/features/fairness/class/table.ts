import type { Clock } from '../../../base/clock.ts';
import { Failure } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import { type RandomBytes, randomHex } from '../../../base/random.ts';
import type { ClassConnection } from '../../../context/classroom.ts';
import { newGame } from '../../../engine/index.ts';
import { parseJson } from '../../../mqtt/messages.ts';
import { topicOf } from '../../../mqtt/topics.ts';
import { versionOf } from '../../../mqtt/version.ts';
import { request } from '../../../rpc/feature.ts';
import type { Table } from '../../../table/table.ts';
import { MAX_HAND_INS } from './limits.ts';
import {
  HAND_IN_FIELDS,
  type HandInOutcome,
  handInAnswerSchema,
  handInAnswerTopicOf,
} from './messages.ts';

const ANSWER_MS = 4000;

/** A table's side. Nothing waits to be sent later: the pupil is told at once whether the teacher has the rules. */
export function handInFeature(
  { bus, name }: ClassConnection,
  table: Table,
  { clock, randomBytes }: { readonly clock: Clock; readonly randomBytes: RandomBytes },
) {
  const waiting = new Map<string, (outcome?: HandInOutcome) => void>();
  bus.subscribe(handInAnswerTopicOf(name), ({ payload }) => {
    const answer = parseJson(handInAnswerSchema, payload);
    if (answer) waiting.get(answer.id)?.(answer.outcome);
  });

  function ask(message: object): Promise<HandInOutcome | undefined> {
    const id = randomHex(randomBytes, 8);
    return new Promise((resolve) => {
      const settle = (outcome?: HandInOutcome): void => {
        cancel();
        waiting.delete(id);
        resolve(outcome);
      };
      const cancel = clock.after(ANSWER_MS, settle);
      waiting.set(id, settle);
      bus.publish(topicOf(name, 'hand-in'), JSON.stringify({ ...message, id }));
    });
  }

  return {
    requests: {
      send: request(HAND_IN_FIELDS, async ({ rules, authors }) => {
        newGame(rules);
        const inClass = table.state.inClass?.class;
        const message = { version: versionOf(undefined, rules), class: inClass, rules, authors };
        const outcome = bus.connected && inClass ? await ask(message) : undefined;
        if (outcome === 'full') throw new Failure(phrase('hand-in-full', { most: MAX_HAND_INS }));
        if (outcome !== 'taken') throw new Failure(phrase(`hand-in-${outcome ?? 'unheard'}`));
      }),
    },
  };
}
