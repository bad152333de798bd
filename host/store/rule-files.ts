import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import { parseRules, RULE_SET_NAMES, RULE_SETS, type Rules } from '../engine/index.ts';
import { didYouMean, folded } from '../text/spelling.ts';
import { parseFile, printable } from './text-file.ts';

export function builtInRules(name: string): Rules | undefined {
  const found = RULE_SET_NAMES.find((builtIn) => folded(builtIn) === folded(name));
  return found && RULE_SETS[found];
}

/** A built-in rule set by its name, or else a rule file. A relative path starts from `folder`. */
export function loadRules(nameOrPath: string, folder?: string): Rules {
  const builtIn = builtInRules(nameOrPath);
  if (builtIn) return builtIn;
  const path = folder === undefined ? nameOrPath : resolve(folder, nameOrPath);
  if (existsSync(path)) return parseFile(path, (text) => parseRules(text, parse(path).name));
  throw new InputError(
    paragraph(
      phrase('no-such-rules', { path: printable(path) }),
      didYouMean(nameOrPath, RULE_SET_NAMES),
      phrase('rule-choices', { names: RULE_SET_NAMES }),
    ),
  );
}
