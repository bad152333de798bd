import * as z from 'zod/mini';
import { request } from '../../rpc/feature.ts';
import { nameField, positionField } from '../../rpc/fields.ts';
import { rulesSchema } from '../../table/schemas.ts';
import type { Pupil } from './pupil.ts';
import type { Teacher } from './teacher.ts';

export interface Teaching {
  readonly teacher: Teacher;
  /** The pupils' link. */
  link(): string;
  renewLink(): void;
}

export function teacherFeature({ teacher, link, renewLink }: Teaching) {
  const { book } = teacher;
  return {
    requests: {
      orders: request({}, () => ({ ...teacher.orders, link: link() }), {
        changes: teacher.changes,
      }),
      allow: request(
        { hints: z.optional(z.boolean()), takeBacks: z.optional(z.boolean()) },
        ({ hints = teacher.orders.hints, takeBacks = teacher.orders.takeBacks }) =>
          teacher.allow({ hints, takeBacks }),
      ),
      sendGame: request({ rules: rulesSchema, position: positionField }, (game) =>
        teacher.send(game),
      ),
      withdrawGame: request({}, () => teacher.withdraw()),
      renewLink: request({}, () => {
        renewLink();
        teacher.forgetTables();
        teacher.changes.emit();
      }),
      results: request({}, () => ({ results: book.results, full: book.full, saved: book.saved }), {
        changes: book.changes,
      }),
      /** `upTo` is a result's number. */
      clearResults: request({ upTo: z.int() }, ({ upTo }) => teacher.clear(upTo)),
    },
  };
}

export function pupilFeature(pupil: Pupil) {
  return {
    requests: {
      /** `keyRefused`: the class is there, and does not take this table's key. */
      connection: request(
        {},
        () => ({ teacherInReach: pupil.connected, keyRefused: pupil.keyRefused }),
        { changes: pupil.connections, forWatchers: true },
      ),
      /** Gives the table another name. */
      retitle: request({ title: nameField }, ({ title }) => pupil.retitle(title)),
    },
  };
}
