// Which table a client of a class's broker may publish as, once it has shown the class's key.
import { type Leaf, topicOf } from '../../mqtt/topics.ts';
import { tableNameOf } from './table-key.ts';

/** Each has two retained messages of up to 16 KB. */
const MAX_TABLES = 500;
const RETAINED: readonly Leaf[] = ['state', 'availability'];
const PASSING: readonly Leaf[] = ['event', 'reply', 'namesake', 'result'];

export interface Applicant {
  /** A table says which it is by its last will. A client without one can only watch. */
  readonly willTopic: string | undefined;
  readonly password: string | undefined;
}

export interface Pass {
  mayPublish(topic: string, retain: boolean): boolean;
  /** The connection has ended. Its will may still be published. */
  surrender(): void;
}

export type Rejection = 'not-its-table' | 'full';

/** Whether it comes as a table whose secret it does not have. */
export function claimsAnothersTable({ willTopic, password = '' }: Applicant): boolean {
  return willTopic !== undefined && willTopic !== topicOf(tableNameOf(password), 'availability');
}

export class Admissions {
  /** Those who are connected as each table, the table that came longest ago first. */
  readonly #holders = new Map<string, Set<Applicant>>();
  readonly #forget: (topic: string) => void;

  /** `forget` clears a retained message. */
  constructor(forget: (topic: string) => void) {
    this.#forget = forget;
  }

  admit(applicant: Applicant): Pass | Rejection {
    if (claimsAnothersTable(applicant)) return 'not-its-table';
    const { willTopic, password = '' } = applicant;
    if (willTopic === undefined) return { mayPublish: () => false, surrender() {} };

    const table = tableNameOf(password);
    const holders = this.#holders.get(table) ?? new Set();
    if (!this.#holders.delete(table) && !this.#makeRoom()) return 'full';
    this.#holders.set(table, holders.add(applicant));
    return {
      mayPublish: (topic, retain) =>
        [...RETAINED, ...(retain ? [] : PASSING)].some((leaf) => topic === topicOf(table, leaf)),
      surrender: () => void holders.delete(applicant),
    };
  }

  #makeRoom(): boolean {
    if (this.#holders.size < MAX_TABLES) return true;
    const [gone] = [...this.#holders].find(([, holders]) => holders.size === 0) ?? [];
    if (gone === undefined) return false;
    for (const leaf of RETAINED) this.#forget(topicOf(gone, leaf));
    return this.#holders.delete(gone);
  }
}
