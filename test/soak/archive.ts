import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '../../host/table/record.ts';
import { scoreOf, spelling } from './trail.ts';

/** Holds the files in a home folder to the referee's games. Its copies are on disk, where the heap does not show them. */
export class Archive {
  #games: string;
  copies: string;
  #latest: string | undefined;

  constructor(home, referee) {
    this.referee = referee;
    this.#games = join(home, 'games');
    this.copies = `${home}-copies`;
    mkdirSync(this.copies);
  }

  /** The file of the game that has just ended must have it whole, and the one before must be untouched. */
  add(id) {
    const { referee } = this;
    const name = `${id}.txt`;
    const text = this.#read(name);
    const { state, loss } = parseRecord(text);
    referee.check(
      !loss &&
        state.revision === referee.revision &&
        spelling(state.game) === spelling(referee.game) &&
        scoreOf(state.startSeats) === scoreOf(referee.game.players),
      `the file ${name} does not hold the game that was played`,
    );
    if (this.#latest) this.#compare(this.#latest);
    writeFileSync(join(this.copies, name), text);
    this.#latest = name;
  }

  /**
   * The files that are new must be one for the game in play and one for each moment at which a game
   * was `left`, and those must stay as they are. A game without moves needs none.
   */
  audit(left) {
    const { referee } = this;
    const present = referee.moment;
    const told = ({ game, revision }) => `${spelling(game)} at revision ${revision}`;
    const owed = [present, ...left].filter(({ game }) => game.plies.length > 0);
    for (const { name, text, state } of this.newFiles()) {
      const index = owed.findIndex((moment) => told(moment) === told(state));
      referee.check(
        index >= 0,
        `the file ${name} holds a game twice, or one that was not played: ${told(state)}, and not ${owed.map(told).join(' or ') || 'nothing'}`,
      );
      if (owed.splice(index, 1)[0] !== present) writeFileSync(join(this.copies, name), text);
    }
    referee.check(owed.length === 0, `no file holds ${owed.map(told)}`);
  }

  /** Those that have moves, and are not yet known to be finished with. */
  newFiles() {
    const known = new Set(readdirSync(this.copies));
    return readdirSync(this.#games)
      .filter((name) => !known.has(name))
      .map((name) => ({ name, text: this.#read(name) }))
      .map((file) => ({ ...parseRecord(file.text), ...file }))
      .filter(({ state }) => state.game.plies.length > 0);
  }

  checkAll() {
    const [stray] = this.newFiles();
    this.referee.check(
      !stray,
      `the file ${stray?.name} holds a game twice, or one that was not played`,
    );
    for (const name of readdirSync(this.copies)) this.#compare(name);
  }

  #compare(name) {
    const copy = readFileSync(join(this.copies, name), 'utf8');
    this.referee.check(
      this.#read(name) === copy,
      `the file ${name} of a finished game has changed`,
    );
  }

  #read(name) {
    const path = join(this.#games, name);
    this.referee.check(existsSync(path), `the file ${name} of a finished game is missing`);
    return readFileSync(path, 'utf8');
  }
}
