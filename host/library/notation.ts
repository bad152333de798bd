// Games as their players write them.
import { asMove, type Game, parseWrittenMoves, playWritten, workingGame } from '../engine/index.ts';
import { parseOgn as parseOgnState } from '../table/ogn/read.ts';
import { type OgnTags, ognTagsOf } from '../table/ogn/write.ts';
import { english } from '../words/english.ts';

export interface OgnRecord extends OgnTags {
  readonly game: Game;
  /** In English, if the file claims a result that its moves do not give. */
  readonly notice?: string;
}

/** Plays moves such as `3 6 swap`, `FfBeBc` or `1. F f 2. B e`. An error names the move. */
export function playMoves(start: Game, moves: string): Game {
  const game = workingGame(start);
  for (const [index, move] of parseWrittenMoves(moves).entries())
    asMove(index + 1, move.text, () => playWritten(game, move));
  return game;
}

export function parseOgn(text: string): OgnRecord {
  const { state, notice } = parseOgnState(text);
  return { game: state.game, ...ognTagsOf(state), ...(notice && { notice: english(notice) }) };
}
