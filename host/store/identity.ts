import * as z from 'zod/mini';
import { InputError, reasonOf } from '../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../base/phrase.ts';
import { type RandomBytes, randomHex } from '../base/random.ts';
import { moveToDamaged } from './damaged.ts';
import type { HomeFolder } from './home-folder.ts';
import { parseKeptJson } from './json-file.ts';
import type { HostKind } from './settings-keys.ts';
import { parseFile, saveFile } from './text-file.ts';

const VERSION = 1;
const NOT_KEPT = phrase('identity-not-kept');

const secret = z.string().check(z.regex(/^[\da-f]{32}$/));
const identitySchema = z.object({
  version: z.literal(VERSION),
  /** The table's name on a broker, unless another is given. */
  table: z.string().check(z.regex(/^[a-z\d-]{1,40}$/)),
  /** The keys in the invites of players 1 and 2. */
  keys: z.tuple([secret, secret]),
  /** In the app's link under --lan, or behind a proxy. */
  token: secret,
});

export type Identity = z.infer<typeof identitySchema>;

interface IdentityOptions {
  readonly home: HomeFolder;
  readonly kind: HostKind;
  /** Makes every earlier invite void. */
  readonly newKeys: boolean;
  readonly randomBytes: RandomBytes;
  say(message: Phrase): void;
}

/** What a table is known by from one start to the next. It is kept apart from the games, which get passed around. */
export function loadIdentity({ home, kind, newKeys, randomBytes, say }: IdentityOptions): Identity {
  const name = `${kind}-identity.json`;
  let saved: Identity | undefined;
  try {
    if (home.has(name)) saved = parseFile(home, name, parseIdentity);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const aside = moveToDamaged(home, name, error);
    say(paragraph(error.reason, aside, aside ? phrase('invites-void') : NOT_KEPT));
    if (!aside) return newIdentity(randomBytes);
  }
  if (saved && !newKeys) return saved;
  const fresh = newIdentity(randomBytes);
  const identity = saved ? { ...saved, keys: fresh.keys } : fresh;
  try {
    saveFile(home, name, `${JSON.stringify(identity)}\n`, { secret: true });
  } catch (error) {
    say(paragraph(reasonOf(error), NOT_KEPT));
  }
  return identity;
}

function newIdentity(randomBytes: RandomBytes): Identity {
  const random = (bytes: number): string => randomHex(randomBytes, bytes);
  return {
    version: VERSION,
    table: `table-${random(2)}`,
    keys: [random(16), random(16)],
    token: random(16),
  };
}

function parseIdentity(text: string): Identity {
  return parseKeptJson(
    text,
    { version: VERSION, schema: identitySchema },
    { notJson: phrase('identity-not-json'), misshapen: phrase('identity-incomplete') },
  );
}
