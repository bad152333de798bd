import { pick } from '../../host/base/random.ts';
import { MemoryBroker } from '../support/mqtt/memory-broker.ts';
import { anyRules, between } from './chance.ts';
import { mortalClock } from './mortal-clock.ts';
import { mortalHost } from './mortal-host.ts';
import { canSwap, legalPits, newGame, play, SIDES, seated, stores, undo } from './rules.ts';
import { spelling } from './trail.ts';

const ROLE = { type: 'host', game: {}, classPart: { type: 'pupil', url: 'ws://class' } };

/** Two pupils at a tablet, and the referee's own list of what they have played. */
export class PupilsTable {
  cutOff = false;
  /** Each is `{ id, game, counts }`, and the last is in play. */
  #games = [];
  /** A broker that is never up. */
  #nowhere;

  /** `names` are of players 1 and 2. */
  constructor(room, names, disk) {
    Object.assign(this, { room, names, disk, random: room.random });
    this.#nowhere = new MemoryBroker(room.clock);
    this.#nowhere.setUp(false);
  }

  async isConnected() {
    return (await this.host.page.ask({ type: 'pupil.connection' })).value.teacherInReach;
  }

  get #present() {
    return this.#games.at(-1);
  }

  async open() {
    await this.#start();
    await this.#giveNames();
    await this.#newGame();
  }

  async restart() {
    this.host.kill();
    await this.#start();
    this.#check('a restart');
  }

  /** What the teacher's list must have from here: each game that is over now, unless it was played on from another. */
  results() {
    const over = this.#games.filter(({ game, counts }) => counts && !game.position.toMove);
    return over.map(({ id, game }) => {
      const [south, north] = SIDES.map((side, index) => ({
        name: this.names[seated(game)[side].number - 1],
        seeds: stores(game)[index],
      }));
      return { game: id, moves: game.plies.length, south, north };
    });
  }

  /** Another class has come, and the teacher has sent a game by these rules. */
  async beginAfresh(rules) {
    await this.#giveNames();
    this.#games = [];
    this.#begun(rules);
    this.#check("the teacher's game");
  }

  async act() {
    const { random, room } = this;
    const { game } = this.#present;
    const choices = game.position.toMove
      ? { 'played to its end': () => this.#finish() }
      : {
          'ending taken back': () => this.#takeBack(between(random, 1, 3)),
          'ending brought back and taken back': () => this.#bringBack(),
          'played on': () => this.#playOn(),
          'new game': () => this.#newGame(),
        };
    const name = pick(random, Object.keys(choices));
    await choices[name]();
    room.tally.note(`class: ${name}`);
    this.#check(`"${name}"`);
    // The next thing may happen before the teacher has heard of this one.
    await room.pass(pick(random, [0, 1, 2, 200]));
  }

  async #giveNames() {
    for (const [index, name] of this.names.entries())
      await this.#ask({ type: 'play.rename', player: index + 1, name });
  }

  async #finish() {
    const { random } = this;
    const present = this.#present;
    while (present.game.position.toMove) {
      const swaps = canSwap(present.game) && random() < 0.5;
      const action = swaps ? 'swap' : pick(random, legalPits(present.game));
      const command = swaps ? { type: 'swap' } : { type: 'move', pit: action };
      await this.host.controls.send(command, { via: 'app' });
      present.game = play(present.game, action);
    }
  }

  async #takeBack(plies) {
    const present = this.#present;
    for (let left = Math.min(plies, present.game.plies.length); left > 0; left--) {
      await this.#ask({ type: 'play.command', command: 'undo' });
      present.game = undo(present.game);
    }
  }

  /** The first take-back in a new game brings back the one before. */
  async #bringBack() {
    await this.#newGame();
    await this.#ask({ type: 'play.command', command: 'undo' });
    this.#games.pop();
    await this.#takeBack(1);
  }

  /** From one of the last moves of the game that has just ended. */
  async #playOn() {
    const { id, game: ended } = this.#present;
    let game = undo(ended);
    while (game.plies.length > 1 && this.random() < 0.5) game = undo(game);
    if (game.plies.length === 0) return;
    await this.#ask({
      type: 'games.playOn',
      game: id,
      moves: game.plies.map(({ action }) => action),
    });
    this.#games.push({ id: this.host.table.state.id, game, counts: false });
  }

  async #newGame() {
    const rules = anyRules(this.random, 2);
    await this.#ask({ type: 'play.new', game: { rules } });
    this.#begun(rules);
  }

  #begun(rules) {
    const { id, game } = this.host.table.state;
    const begun = newGame(rules, game.start.toMove, this.#present?.game);
    this.#games.push({ id, game: begun, counts: true });
  }

  #check(after) {
    const [hosts, ours] = [this.host.table.state.game, this.#present.game].map(spelling);
    if (hosts !== ours)
      throw new Error(`after ${after}, a class's table plays ${hosts}, and not ${ours}`);
  }

  async #ask(request) {
    const { id, revision } = this.host.table.state;
    const { ok, reason } = await this.host.page.ask({ ...request, seen: { id, revision } });
    if (!ok) throw new Error(`a class's table refused "${request.type}": ${reason.code}`);
  }

  async #start() {
    const { room, disk, random } = this;
    const broker = () => (this.cutOff ? this.#nowhere : room.broker);
    this.host = await mortalHost(
      { role: ROLE },
      { clock: mortalClock(room.clock), disk, broker, random },
    );
    this.host.start();
  }
}
