// The game in English.

import type { Ply, Position, Rules } from '../engine/index.ts';
import type { Namer } from '../table/table.ts';
import { english } from '../words/english.ts';
import { describePly, describeResult } from '../words/narration.ts';
import { describeRules, type RuleTopic } from '../words/rules.ts';

/** `name` is asked about the sides as they are after the ply. */
export function tellPly(ply: Ply, name?: Namer): string {
  return english(describePly(ply, name));
}

export function tellResult(position: Position, name?: Namer): string | undefined {
  const result = describeResult(position, name);
  return result && english(result);
}

/** How to play under these rules, in order. What they do not have is left out. */
export function tellRules(rules: Rules): Partial<Record<RuleTopic, string>> {
  return Object.fromEntries(
    Object.entries(describeRules(rules)).map(([topic, rule]) => [topic, rule && english(rule)]),
  );
}
