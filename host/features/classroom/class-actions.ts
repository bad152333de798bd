// What a teacher's page asks for.

import { drawQrCode } from '../../app/ui/qr-drawing.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { PageRequest } from '../../rpc/messages.ts';
import type { PageParts } from '../../rpc/parts.ts';

type TeachersRequest = Extract<
  PageRequest,
  {
    type:
      | 'orders'
      | 'allow'
      | 'send-game'
      | 'withdraw-game'
      | 'results'
      | 'clear-results'
      | 'renew-link';
  }
>;

export function directClass({ teaching }: PageParts, request: TeachersRequest): unknown {
  if (!teaching) throw new Failure(phrase('no-class-here'));
  const { teacher, link } = teaching;
  const { orders, book } = teacher;
  switch (request.type) {
    case 'orders':
      return drawQrCode(link()).then((code) => ({ ...teacher.orders, link: link(), code }));
    case 'allow': {
      const { hints = orders.hints, takeBacks = orders.takeBacks } = request;
      return teacher.allow({ hints, takeBacks });
    }
    case 'send-game':
      return teacher.send(request);
    case 'withdraw-game':
      return teacher.withdraw();
    case 'results':
      return { results: book.results, full: book.full, saved: book.saved };
    case 'clear-results':
      return teacher.clear(request.upTo);
    case 'renew-link':
      teaching.renewLink();
      teacher.forgetTables();
      return teacher.changes.emit();
  }
}
