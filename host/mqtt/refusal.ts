// A refusal in a reply: `reason` in English, for scripts, and `phrase`, for a guest's own language.
import * as z from 'zod/mini';
import type { Phrase, PhraseCode, PhraseValue } from '../base/phrase.ts';
import { phrase, verbatim } from '../base/phrase.ts';
import { cleanText } from '../text/names.ts';
import { languageOf } from '../words/language.ts';
import { TABLE_ENGLISH } from '../words/table-english.ts';

const MAX_LENGTH = 200;

const english = languageOf('en', TABLE_ENGLISH, 'terminal');

const textSchema = z.pipe(
  z.string(),
  z.transform((text) => cleanText(text, MAX_LENGTH)),
);
const valueSchema: z.ZodMiniType<PhraseValue> = z.lazy(() =>
  z.union([textSchema, z.number(), z.boolean(), z.array(valueSchema), phraseSchema]),
);
const phraseSchema: z.ZodMiniType<Phrase> = z.object({
  code: z.custom<PhraseCode>(
    (code) => typeof code === 'string' && Object.hasOwn(TABLE_ENGLISH, code),
  ),
  values: z.optional(z.record(z.string(), valueSchema)),
});

export function formatRefusal(why: Phrase): { readonly reason: string; readonly phrase: Phrase } {
  return { reason: english(why), phrase: why };
}

/** A newer host may send a phrase that cannot be said here, and then its English is shown. */
export function parseRefusal(reply: {
  readonly reason?: string;
  readonly phrase?: unknown;
}): Phrase {
  return (
    sayable(reply.phrase) ??
    (reply.reason === undefined
      ? phrase('host-refuses')
      : verbatim(cleanText(reply.reason, MAX_LENGTH)))
  );
}

function sayable(json: unknown): Phrase | undefined {
  try {
    const parsed = phraseSchema.parse(json);
    return english(parsed).length <= MAX_LENGTH ? parsed : undefined;
  } catch {
    return undefined;
  }
}
