// The teacher's side of handing rules in. Only a Node host has it.

import * as z from 'zod/mini';
import { Emitter } from '../../../base/emitter.ts';
import { Failure } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import type { CurrentClass } from '../../../context/classroom.ts';
import { clashIn, seedsProblem } from '../../../engine/index.ts';
import type { Bus } from '../../../mqtt/bus.ts';
import { parseJson } from '../../../mqtt/messages.ts';
import { tableOf, topicOf } from '../../../mqtt/topics.ts';
import { versionOf } from '../../../mqtt/version.ts';
import type { BackgroundAnalyzer } from '../../../opponent/async-analyzer.ts';
import { request } from '../../../rpc/feature.ts';
import { textField } from '../../../rpc/fields.ts';
import { type FileParts, JsonFile } from '../../../store/json-file.ts';
import { playerKey } from '../../../store/player-book.ts';
import { MAX_HAND_INS } from './limits.ts';
import {
  HAND_IN_FIELDS,
  type HandInOutcome,
  handInAnswerTopicOf,
  handInMessageSchema,
} from './messages.ts';
import { VerdictQueue } from './verdict-queue.ts';

const FILE = 'rules.json';
const handInSchema = z.object({ id: textField(32), ...HAND_IN_FIELDS });
const FORMAT = { version: 1, schema: z.object({ handedIn: z.array(handInSchema) }) };
type HandIn = z.infer<typeof handInSchema>;

/** `bus` is the class's own broker's. */
export function classRulesFeature(
  room: CurrentClass,
  bus: Bus,
  parts: FileParts,
  newAnalyzer: () => BackgroundAnalyzer,
) {
  const changes = new Emitter();
  const verdicts = new VerdictQueue(newAnalyzer, () => changes.emit());
  let opened: { name: string; file: JsonFile<{ handedIn: HandIn[] }>; handedIn: HandIn[] };

  function open(): typeof opened {
    const name = room.fileOf(FILE);
    if (opened?.name !== name) {
      const file = new JsonFile(name, FORMAT, parts);
      opened = { name, file, handedIn: file.load()?.handedIn ?? [] };
    }
    return opened;
  }

  /** Changes nothing unless it can be saved. */
  function keep(handedIn: HandIn[]): boolean {
    if (!open().file.save({ handedIn })) return false;
    opened.handedIn = handedIn;
    changes.emit();
    return true;
  }

  /** It takes the place of what the same authors handed in under the same name. */
  function take(handIn: HandIn): HandInOutcome {
    const others = open().handedIn.filter((other) => keyOf(other) !== keyOf(handIn));
    if (others.length >= MAX_HAND_INS) return 'full';
    return keep([...others, handIn]) ? 'taken' : 'unsaved';
  }

  bus.subscribe(topicOf('+', 'hand-in'), ({ topic, payload }) => {
    const message = parseJson(handInMessageSchema, payload);
    if (message?.class !== room.classId) return;
    const { id, rules, authors } = message;
    if (clashIn(rules) || seedsProblem(rules.seeds)) return;
    const answer = { version: versionOf(), id, outcome: take({ id, rules, authors }) };
    bus.publish(handInAnswerTopicOf(tableOf(topic)), JSON.stringify(answer));
  });
  room.renames.subscribe(({ from, to }) => {
    const isRenamed = (author: string): boolean => playerKey(author) === playerKey(from);
    const { handedIn } = open();
    if (!handedIn.some(({ authors }) => authors.some(isRenamed))) return;
    keep(
      handedIn.map((each) => ({
        ...each,
        authors: each.authors.map((author) => (isRenamed(author) ? to : author)),
      })),
    );
  });
  room.changes.subscribe(() => changes.emit());

  return {
    requests: {
      /** The oldest first. Asking sets those to be tested that have no `findings` yet. */
      list: request({}, () => verdicts.withFindings(open().handedIn), { changes }),
      delete: request({ id: textField(32) }, ({ id }) => {
        if (!keep(open().handedIn.filter((each) => each.id !== id)))
          throw new Failure(phrase('hand-in-not-deleted'));
      }),
    },
    stop: () => verdicts.stop(),
  };
}

export type ClassRulesFeature = ReturnType<typeof classRulesFeature>;

function keyOf({ rules, authors }: HandIn): string {
  return JSON.stringify([playerKey(rules.name), ...authors.map(playerKey).sort()]);
}
