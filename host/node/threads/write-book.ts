// `npm run book` writes book-entries.ts with this solver. It takes minutes and 1 GB.
import { writeFileSync } from 'node:fs';
import {
  legalPits,
  type Position,
  playMove,
  RULE_SETS,
  type Side,
  score,
  startPosition,
  total,
} from '../../engine/index.ts';
import { type BookEntry, bookKey, formatBookEntry } from '../../opponent/solver/book.ts';
import { buildEndgames, MOST_SEEDS } from '../../opponent/solver/endgames.ts';
import { Solver } from '../../opponent/solver/solver.ts';
import { VARIANTS, type Variant } from '../../opponent/solver/variant.ts';

const TARGET = 'host/opponent/solver/book-entries.ts';
/** For how many of its turns South is followed against every reply, in a 4-seed game. */
const TURNS: Record<Variant, number> = { kalah: 3, 'empty-capture': 2 };
/** While North has made no mistake, South has none to spare, and is followed down to here. */
const QUICK_SEEDS = 36;
const ENTRIES_A_LINE = 8;

function entriesOf(variant: Variant): string[] {
  const rules = RULE_SETS[variant];
  const solver = new Solver(variant, { book: false, megabytes: 512 });
  solver.useEndgames(buildEndgames(variant, MOST_SEEDS));
  const entries = new Map<string, BookEntry>();
  const after = (position: Position, pit: number): Position => playMove(rules, position, pit).after;

  function enter(position: Position, side: Side): BookEntry {
    const key = bookKey(position.seeds, side);
    const known = entries.get(key);
    if (known) return known;
    const solution = solver.allBest(position, legalPits(position, rules));
    const store = (solution.value + total(position.seeds)) / 2;
    const entry = { pits: solution.pits, share: store - score(position.seeds, side) };
    entries.set(key, entry);
    process.stderr.write(`\r${variant}: ${entries.size} positions, ${solver.nodes} nodes`);
    return entry;
  }

  /** Every position within South's first turn, and North's answer to each such turn. */
  function enterFirstTurns(position: Position): void {
    if (position.toMove === 'south') {
      for (const pit of legalPits(position, rules)) enterFirstTurns(after(position, pit));
      enter(position, 'south');
    } else {
      follow(position, 'north', 1);
    }
  }

  /** Past its `turns`, `side` is followed only where it can end with no more than `due` seeds. */
  function follow(position: Position, side: Side, turns: number, due?: number): void {
    const { seeds, toMove } = position;
    if (!toMove) return;
    const inPlay = total(seeds) - score(seeds, 'south') - score(seeds, 'north');
    if (turns <= 0 && (due === undefined || inPlay <= QUICK_SEEDS)) return;
    if (toMove !== side) {
      for (const pit of legalPits(position, rules)) follow(after(position, pit), side, turns, due);
      return;
    }
    const { pits, share } = enter(position, side);
    const stillDue = score(seeds, side) + share === due ? due : undefined;
    for (const next of pits.map((pit) => after(position, pit)))
      follow(next, side, next.toMove === side ? turns : turns - 1, stillDue);
  }

  const start = startPosition(rules);
  enterFirstTurns(startPosition({ ...rules, seeds: 3 }));
  enterFirstTurns(start);
  const due = variant === 'kalah' ? enter(start, 'south').share : undefined;
  follow(start, 'south', TURNS[variant], due);
  process.stderr.write('\n');
  return [...entries]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([key, entry], at, all) => formatBookEntry(key, entry, all[at - 1]?.[0]));
}

function textOf(variant: Variant): string {
  const spaced = entriesOf(variant).map(
    (entry, i) => (i % ENTRIES_A_LINE === 0 ? '\n' : ' ') + entry,
  );
  return `  ${variant.includes('-') ? `'${variant}'` : variant}: \`${spaced.join('')}\`,\n`;
}

writeFileSync(
  TARGET,
  `// Written by \`npm run book\`; book.ts has the format. Do not edit.\nexport const BOOK = {\n${VARIANTS.map(textOf).join('')}};\n`,
);
