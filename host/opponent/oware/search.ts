// Master's search in Oware: alpha-beta on packed pits, which allocates nothing below its root.
import { type Game, legalPits } from '../../engine/index.ts';
import { leadOf, ROW_SHARE, repeatable } from '../search.ts';
import type { SearchWatch } from '../search-watch.ts';
import { blendWeights, prospects, SEED_SCORE } from './evaluation.ts';
import { PlayedLine } from './line.ts';
import { AT_LEAST, AT_MOST, depthIn, SearchMemory } from './memory.ts';
import { countAt, hashOf, landing, playable, playPacked, rowTotal, wordsOf } from './packed.ts';
import { OWARE_WEIGHTS } from './weights.ts';

export interface OwareAims {
  /** A score for every pit, as a final lead. Otherwise only the best pit is sought, and to win. */
  readonly everyPit?: boolean;
  /** A pit to leave out. The best of the others is then scored as a final lead too. */
  readonly except?: number;
  /** Seeds to add to a pit's worth when choosing, so that games vary. */
  readonly bonus?: (pit: number) => number;
  readonly maxDepth?: number;
  /** No unlikely move is searched less deeply. That is weaker, and can be held to plain minimax. */
  readonly fullWidth?: boolean;
  /** Judges the horizon as the general search does, for the levels below master. */
  readonly plain?: boolean;
}

export interface OwareFinding {
  readonly pit: number;
  /** In seeds, for the side to move. Without `everyPit` only the best pit's, and a win's is over 1000. */
  readonly byPit: ReadonlyMap<number, number>;
  /** In moves, of the last search that was finished. */
  readonly depth: number;
}

/** Less the moves that it takes. It is above any lead, and within the table's 20 bits. */
const WIN = 400_000;
const DECIDED = WIN - 1000;
const UNBOUNDED = WIN + 10_000;
const MAX_DEPTH = 100;
/** Captures are followed beyond the depth, but not beyond this. */
const MAX_PLY = 127;
/** One less than the positions between looks at the watch: about a millisecond's worth. */
const WATCH_MASK = 4095;
/** With up to `depth` moves left, a position this far above what is needed is not searched. */
const COMFORT = { depth: 3, seeds: 1, seedsPerMove: 1 };
/** In a move's promise, more than any merit. */
const CAPTURE = 1 << 20;

export class OwareSearch {
  /** Positions visited since it was made. */
  nodes = 0;
  private readonly memory: SearchMemory;
  private readonly scores = blendWeights(OWARE_WEIGHTS);
  private readonly line = new PlayedLine();
  private readonly next = new Int32Array(4);
  /** For each ply, eight places for its moves: how promising, above three bits of pit. */
  private readonly moves = new Int32Array(8 * (MAX_PLY + 1));
  /** How often a sowing has refuted a move: by side, seeds (up to 31) and pit. */
  private readonly merits = new Int32Array(2 * 32 * 8);
  private watch: SearchWatch = () => false;
  /** The watch is to be asked at the next position that has depth left. */
  private isDue = false;
  private stopped = false;
  private plain = false;
  private majority = false;
  private toWin = false;
  private selective = true;
  /** Keeps apart in the table the scores that mean different things. */
  private salt = 0;
  private root = 0;

  constructor(megabytes = 16) {
    this.memory = new SearchMemory(megabytes);
  }

  /** Deepens until the watch says stop, and always has an answer. The game must move as Oware does. */
  think(game: Game, watch: SearchWatch, aims: OwareAims = {}): OwareFinding {
    const {
      everyPit = false,
      plain = false,
      except,
      bonus,
      maxDepth = MAX_DEPTH,
      fullWidth,
    } = aims;
    const { rules, position } = game;
    const [a, b, c, d] = wordsOf(position);
    const lead = leadOf(position, position.toMove ?? 'south');
    const root = hashOf(a, b, c, d);
    // Thinking in slices comes back to the same position, and must keep its work.
    if (root !== this.root) this.memory.age();
    this.root = root;
    this.watch = watch;
    this.isDue = false;
    this.stopped = false;
    this.plain = plain;
    this.majority = rules.majority;
    this.toWin = rules.majority && !everyPit && !except;
    this.selective = !fullWidth && !plain;
    const kind = +rules.majority + 2 * +this.toWin + 4 * +this.selective;
    // A level must not see further by what a higher one has left.
    this.salt = 2048 * (kind + (plain ? 8 * maxDepth : 0));
    this.merits.fill(0);
    this.line.begin([position, ...repeatable(game)].map(wordsOf), MAX_PLY);

    const moves = legalPits(position, rules)
      .filter((pit) => pit !== except)
      .map((pit) => ({
        pit,
        liked: Math.round(SEED_SCORE * (bonus?.(pit) ?? 0)),
        score: 0,
      }));
    let [best] = moves as [(typeof moves)[number]];
    let byPit = new Map<number, number>();
    let depth = 0;
    while (depth < maxDepth) {
      let alpha = -UNBOUNDED;
      for (const move of [best, ...moves.filter((other) => other !== best)]) {
        const floor = everyPit ? -UNBOUNDED : alpha - move.liked;
        const after = (beta: number): number =>
          this.after(a, b, c, d, lead, move.pit - 1, depth, floor, beta, 0);
        const isRival = floor <= -UNBOUNDED || after(floor + 1) > floor;
        const score = isRival ? after(UNBOUNDED) : floor;
        if (this.stopped) break;
        move.score = score;
        // The last best is searched first, so one that beats it counts even if the round is cut short.
        if (score + move.liked > alpha) [alpha, best] = [score + move.liked, move];
      }
      if (!this.stopped || !everyPit)
        byPit = new Map(
          (everyPit ? moves : [best]).map(({ pit, score }) => [pit, score / SEED_SCORE]),
        );
      if (this.stopped) break;
      depth++;
      if (WIN - Math.abs(best.score) <= depth) break;
    }
    return { pit: best.pit, byPit, depth };
  }

  /** The mover's score after playing `pit`, with `depth` moves still to follow. */
  // biome-ignore format: a packed position is many small arguments
  private after(
    a: number, b: number, c: number, d: number, lead: number,
    pit: number, depth: number, alpha: number, beta: number, ply: number,
  ): number {
    const next = this.next;
    const taken = playPacked(a, b, c, d, pit, next);
    // The `| 0` keeps a score a small integer, where a plain negation could make -0.
    return (0 - this.value(
      next[0] as number, next[1] as number, next[2] as number, next[3] as number,
      (0 - lead - taken) | 0, depth, (0 - beta) | 0, (0 - alpha) | 0, ply + 1,
    )) | 0;
  }

  // biome-ignore format: a packed position is many small arguments
  private value(
    a: number, b: number, c: number, d: number, lead: number,
    depth: number, alpha: number, beta: number, ply: number,
  ): number {
    // The first round is always finished, so that there is an answer.
    if ((++this.nodes & WATCH_MASK) === 0) this.isDue = true;
    if (this.isDue && depth > 0) {
      this.isDue = false;
      this.stopped ||= this.watch();
    }
    const mine = rowTotal(a, b);
    const theirs = rowTotal(c, d);
    const hash = hashOf(a, b, c, d);
    const isStuck = mine === 0 || (theirs === 0 && playable(a, b, c, d) === 0);
    if (isStuck || this.line.has(hash, a, b, c, d)) return this.ended(lead + mine - theirs, ply);
    // A store holds more than half just when it leads by more than the seeds in play.
    if (this.majority && Math.abs(lead) > mine + theirs) return this.ended(lead, ply);
    if (depth === 0 && this.plain)
      return ((lead + (mine - theirs) * ROW_SHARE.owner + 1) * SEED_SCORE) | 0;
    if (depth === 0) return this.settled(a, b, c, d, lead, alpha, beta, ply);

    const slot = hash ^ Math.imul(lead + this.salt, 0x2545f491);
    const check = hashOf(d, c + lead + this.salt, b, a);
    const entry = this.memory.find(slot, check);
    const isNarrow = beta - alpha === 1;
    if (isNarrow && depthIn(entry) >= depth) {
      const score = shifted(entry >> 12, -ply);
      if ((entry >> 3) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }
    if (this.selective && isNarrow && depth <= COMFORT.depth) {
      const margin = COMFORT.seeds + COMFORT.seedsPerMove * depth;
      const least = (lead - margin) * SEED_SCORE + prospects(this.scores, a, b, c, d);
      if (least >= beta && beta > -DECIDED) return least;
    }

    const moves = this.moves;
    const first = 8 * ply;
    const end = this.order(a, b, c, d, entry ? entry & 7 : -1, ply);
    let best = -UNBOUNDED;
    let bestPit = 0;
    let floor = alpha;
    this.line.push(hash, a, b, c, d);
    for (let at = first; at < end; at++) {
      const move = moves[at] as number;
      const pit = move & 7;
      const below = depth - 1;
      let score = floor + 1;
      if (at > first) {
        // A quiet move that is not the first is searched less deeply, unless it then looks good.
        const isLate = this.selective && depth > 2 && move < CAPTURE / 2;
        const less = isLate ? (at - first > 1 && depth > 5 ? 2 : 1) : 0;
        if (less > 0) score = this.after(a, b, c, d, lead, pit, below - less, floor, floor + 1, ply);
        if (score > floor && !isNarrow)
          score = this.after(a, b, c, d, lead, pit, below, floor, floor + 1, ply);
      }
      if (score > floor && (isNarrow || at === first || score < beta))
        score = this.after(a, b, c, d, lead, pit, below, floor, beta, ply);
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestPit = pit;
        if (score > floor) floor = score;
      }
      if (score >= beta) {
        if (at > first) for (let tried = first; tried <= at; tried++)
          this.credit(a, b, (moves[tried] as number) & 7, ply, tried === at ? depth : -depth);
        break;
      }
    }
    this.line.pop(hash);
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.memory.keep(slot, check, shifted(best, ply), depth, bounds, best > alpha || !entry ? bestPit : entry & 7);
    return best;
  }

  /** At the horizon: the evaluation, unless a capture does better. */
  // biome-ignore format: a packed position is many small arguments
  private settled(
    a: number, b: number, c: number, d: number, lead: number,
    alpha: number, beta: number, ply: number,
  ): number {
    let best = lead * SEED_SCORE + prospects(this.scores, a, b, c, d);
    if (ply >= MAX_PLY) return best;
    for (let pit = 0; pit < 6 && best < beta; pit++) {
      if (landing(pit, countAt(a, b, pit), c, d) >> 1 !== 1) continue;
      if (playPacked(a, b, c, d, pit, this.next) === 0) continue;
      // Nothing from before a capture can come again, so the line need not have this position.
      best = Math.max(best, this.after(a, b, c, d, lead, pit, 0, Math.max(alpha, best), beta, ply));
    }
    return best;
  }

  private ended(lead: number, ply: number): number {
    if (!this.toWin || lead === 0) return lead * SEED_SCORE;
    return lead > 0 ? WIN - ply : ply - WIN;
  }

  /** Lists a ply's moves: the table's, then captures, then by merit. Gives where the list ends. */
  private order(
    a: number,
    b: number,
    c: number,
    d: number,
    favourite: number,
    ply: number,
  ): number {
    const moves = this.moves;
    const first = 8 * ply;
    const mustFeed = (c | d) === 0;
    let end = first;
    for (let pit = 0; pit < 6; pit++) {
      const seeds = countAt(a, b, pit);
      if (seeds <= (mustFeed ? 5 - pit : 0)) continue;
      const lands = landing(pit, seeds, c, d);
      let move = 8 * (this.merits[meritAt(pit, seeds, ply)] as number) + pit;
      if (pit === favourite) move += 8 * CAPTURE;
      else if (lands >> 1 === 1) move += lands * CAPTURE;
      let at = end++;
      for (; at > first && (moves[at - 1] as number) < move; at--)
        moves[at] = moves[at - 1] as number;
      moves[at] = move;
    }
    return end;
  }

  /** Old merit fades as new comes, which keeps it within 2 ** 13 either way. */
  private credit(a: number, b: number, pit: number, ply: number, depth: number): void {
    const at = meritAt(pit, countAt(a, b, pit), ply);
    const merit = this.merits[at] as number;
    this.merits[at] = merit + 16 * depth - ((merit * Math.abs(depth)) >> 9);
  }
}

function meritAt(pit: number, seeds: number, ply: number): number {
  return ((ply & 1) << 8) | (Math.min(seeds, 31) << 3) | pit;
}

/** The table counts the moves to a win from its own position, and the search from its root. */
function shifted(score: number, plies: number): number {
  if (score > DECIDED) return score + plies;
  return score < -DECIDED ? score - plies : score;
}
