// What there is to say of a player at another host, as phrases.

import type { Phrase } from '../base/phrase.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import type { TableState } from '../table/table.ts';
import { seatsOf } from '../table/table.ts';
import { rulesTitle } from './rules.ts';

/** Who is out of reach, or else what one player has asked of the other. */
export function describeOtherEnd(state: TableState): Phrase | undefined {
  return describeAbsence(state) ?? describeRequest(state);
}

function describeAbsence(state: TableState): Phrase | undefined {
  const [absent, other] = Object.values(seatsOf(state)).filter(({ number }) =>
    state.away?.includes(number),
  );
  if (other) return phrase('table-offline');
  return absent && phrase('is-away', { name: absent.name });
}

function describeRequest({ request, startSeats }: TableState): Phrase | undefined {
  const name = Object.values(startSeats).find(({ number }) => number === request?.by)?.name;
  if (!request || name === undefined) return undefined;
  const { command } = request;
  const rules = command.type === 'new' && command.setup?.rules;
  return paragraph(
    rules
      ? phrase('asks-new-rules', { name, rules: rulesTitle(rules) })
      : phrase(`asks-${command.type}`, { name }),
    phrase('how-to-agree'),
  );
}
