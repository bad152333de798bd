// Findings as sentences that a nine-year-old can read.
import { sameItems } from '../../base/lists.ts';
import { type Phrase, paragraph, phrase } from '../../base/phrase.ts';
import { type Rules, type Side, sideName, total } from '../../engine/index.ts';
import { LONGEST_GAME, type Tally } from '../../opponent/match.ts';
import { levelName } from '../../table/player-name.ts';
import {
  balanceOf,
  ENOUGH_GAMES,
  type Findings,
  leanOf,
  SKILL_MATCH,
  STRENGTHS,
  type Strength,
} from './findings.ts';

/** In moves. Kalah takes about 40, and Oware 90. */
const LENGTH = { short: 15, long: 120 };
/** In a hundred games. */
const DRAWS = { several: 10, lots: 20 };
/** The better player's lean above which skill matters a lot. */
const MUCH_SKILL = 0.15;

export function strengthName(strength: Strength): Phrase {
  return strength === 'random' ? phrase('fair-guesser') : levelName(strength);
}

export function inHundred(count: number, games: number): number {
  return Math.round((100 * count) / Math.max(1, games));
}

export function meanLength({ moves, games }: Tally): number {
  return moves / Math.max(1, games);
}

/** With uneven rows, it matters which side starts. */
export function starterRemark({ seeds }: Rules, side: Side = 'south'): Phrase | undefined {
  if (typeof seeds === 'number' || sameItems(seeds.south, seeds.north)) return undefined;
  return phrase('fair-starter', { side: sideName(side) });
}

export function headlineOf(findings: Findings): Phrase {
  const balance = balanceOf(findings);
  return 'favoured' in balance
    ? phrase(`fair-${balance.kind}`, { who: balance.favoured })
    : phrase(`fair-${balance.kind}`);
}

/** The figures behind the headline. */
export function evidenceOf(findings: Findings): Phrase | undefined {
  const win = findings.firstTurn?.forcedWin;
  if (win) return phrase('fair-forced-line', { moves: win.moves.length, seeds: win.banked });
  const shares = balanceOf(findings).shownBy.map((strength) => {
    const { games, first, second } = findings.players[strength];
    return phrase('fair-shares', {
      name: strengthName(strength),
      first: inHundred(first, games),
      second: inHundred(second, games),
    });
  });
  return shares.length > 0 ? paragraph(...shares) : undefined;
}

/** Whatever else the games so far can tell: perfect play, skill, length and draws. */
export function remarksOf(findings: Findings): Phrase[] {
  const { proof, firstTurn } = findings;
  const { winner, lead = 0 } = proof ?? {};
  const proven =
    winner && (lead > 0 || !firstTurn?.forcedWin) && phrase('fair-proven', { winner, lead });
  return [proven, skillRemark(findings.skill), ...playRemarks(findings)].filter((each) => !!each);
}

function skillRemark(skill: Tally): Phrase | undefined {
  if (skill.games < ENOUGH_GAMES) return undefined;
  const { by, margin } = leanOf(skill);
  return phrase('fair-skill', {
    matters: by - margin > MUCH_SKILL ? 'much' : by > margin ? 'little' : 'hardly',
    better: levelName(SKILL_MATCH.better),
    weaker: levelName(SKILL_MATCH.weaker),
    won: inHundred(skill.first, skill.games),
    lost: inHundred(skill.second, skill.games),
  });
}

/** Of the levels' games, since nobody plays as the guesser does. */
function playRemarks({ players }: Findings): (Phrase | false)[] {
  const tallies = STRENGTHS.slice(1).map((strength) => players[strength]);
  if (tallies.some(({ games }) => games === 0)) return [];
  const mean = (of: (tally: Tally) => number): number =>
    total(tallies.map((tally) => of(tally) / tally.games)) / tallies.length;
  const moves = Math.round(mean((tally) => tally.moves));
  const drawn = Math.round(100 * mean((tally) => tally.drawn));
  const pace = moves < LENGTH.short ? 'short' : moves > LENGTH.long ? 'long' : 'usual';
  return [
    phrase('fair-length', { pace, moves }),
    tallies.some(({ unfinished }) => unfinished > 0) &&
      phrase('fair-unfinished', { moves: LONGEST_GAME }),
    phrase('fair-draws', {
      many: drawn >= DRAWS.lots ? 'lots' : drawn >= DRAWS.several ? 'several' : 'few',
      drawn,
    }),
  ];
}
