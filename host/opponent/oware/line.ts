import { hashOf, type Words } from './packed.ts';

/** The positions that could come again: the game's since its last capture, then the search's own. */
export class PlayedLine {
  private words = new Int32Array(0);
  private length = 0;
  /** How many of them have each hash, by its low bits. Nearly always none, and nothing is compared. */
  private readonly counts = new Uint16Array(4096);

  /** `earlier` has the latest first. There is room for `more`. */
  begin(earlier: readonly Words[], more: number): void {
    this.words = new Int32Array(4 * (earlier.length + more));
    this.length = 0;
    this.counts.fill(0);
    for (const words of [...earlier].reverse()) this.push(hashOf(...words), ...words);
  }

  push(hash: number, a: number, b: number, c: number, d: number): void {
    const words = this.words;
    const at = this.length;
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    this.length = at + 4;
    this.counts[hash & 4095] = (this.counts[hash & 4095] as number) + 1;
  }

  pop(hash: number): void {
    this.length -= 4;
    this.counts[hash & 4095] = (this.counts[hash & 4095] as number) - 1;
  }

  /** Whether the position that comes next has been there, with the same side to move. */
  has(hash: number, a: number, b: number, c: number, d: number): boolean {
    if (this.counts[hash & 4095] === 0) return false;
    const words = this.words;
    for (let at = this.length - 8; at >= 0; at -= 8)
      if (words[at] === a && words[at + 1] === b && words[at + 2] === c && words[at + 3] === d)
        return true;
    return false;
  }
}
