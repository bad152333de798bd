// The broker that was chosen on a page. Its file is an identity by name, so no export has the password.
import * as z from 'zod/mini';
import type { HomeFolder } from '../../store/home-folder.ts';
import { parseKeptJson } from '../../store/json-file.ts';
import { parseFile } from '../../store/text-file.ts';

const NAME = 'broker-identity.json';
const VERSION = 1;

const loginSchema = z.object({
  version: z.literal(VERSION),
  address: z.string(),
  username: z.optional(z.string()),
  password: z.optional(z.string()),
});
type KeptLogin = Omit<z.infer<typeof loginSchema>, 'version'>;

/** One that cannot be read is as good as none: the page asks again. */
export function readBrokerLogin(home: HomeFolder): KeptLogin | undefined {
  try {
    return parseFile(home, NAME, (text) =>
      parseKeptJson(text, { version: VERSION, schema: loginSchema }),
    );
  } catch {
    return undefined;
  }
}

export function writeBrokerLogin(home: HomeFolder, login: KeptLogin | null): void {
  if (!login) home.discard(NAME);
  else home.replace(NAME, `${JSON.stringify({ version: VERSION, ...login })}\n`, { secret: true });
}
