import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../base/errors.ts';
import { refuseNewer } from '../text/entries.ts';
import { explain } from '../words/english.ts';
import { setAside } from './damaged.ts';
import { replaceFile } from './durable.ts';
import type { BoardKind } from './settings-keys.ts';
import { diskProblem, parseFile, printable } from './text-file.ts';

const VERSION = 1;
const PASSING = 'Invites and links will last only until this host stops.';

const secret = z.string().check(z.regex(/^[\da-f]{32}$/));
const identitySchema = z.object({
  version: z.literal(VERSION),
  /** The table's name on a broker, unless another is given. */
  table: z.string().check(z.regex(/^[a-z\d-]{1,40}$/)),
  /** The keys in the invites of players 1 and 2. */
  keys: z.tuple([secret, secret]),
  /** In the app's link under --lan. */
  token: secret,
});

export type Identity = z.infer<typeof identitySchema>;

export interface IdentityOptions {
  readonly home: string;
  readonly kind: BoardKind;
  /** Makes every earlier invite void. */
  readonly newKeys: boolean;
  say(message: string): void;
}

/** What a table is known by from one start to the next. It is kept apart from the games, which get passed around. */
export function identityOf({ home, kind, newKeys, say }: IdentityOptions): Identity {
  const path = join(home, `${kind}-identity.json`);
  let saved: Identity | undefined;
  try {
    if (existsSync(path)) saved = parseFile(path, parseIdentity);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const aside = setAside(home, path, error);
    say(`${explain(error)} ${aside ? `${aside} Earlier invites and links are void.` : PASSING}`);
    if (!aside) return newIdentity();
  }
  if (saved && !newKeys) return saved;
  const identity = saved ? { ...saved, keys: newIdentity().keys } : newIdentity();
  try {
    replaceFile(path, `${JSON.stringify(identity)}\n`, 0o600);
  } catch (error) {
    say(`Cannot save ${printable(path)}: ${diskProblem(error)}. ${PASSING}`);
  }
  return identity;
}

function newIdentity(): Identity {
  const random = (bytes: number): string => randomBytes(bytes).toString('hex');
  return {
    version: VERSION,
    table: `table-${random(2)}`,
    keys: [random(16), random(16)],
    token: random(16),
  };
}

/** The parsers' own messages are not passed on, since they may quote a secret. */
function parseIdentity(text: string): Identity {
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError('It is not JSON.');
  }
  if (typeof json?.version === 'number') refuseNewer(json.version, VERSION);
  const { data } = identitySchema.safeParse(json);
  if (data) return data;
  throw new InputError('Its version, table, keys or token is missing or wrong.');
}
