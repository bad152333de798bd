// Whole games at one world: turns, faults, and the checks that follow them.
import { Archive } from './archive.ts';
import { anyRules } from './chance.ts';
import { FAULTS } from './faults.ts';
import { Hand } from './hand.ts';
import { RealSeeds } from './real-seeds.ts';
import { Referee } from './referee.ts';
import { newGame } from './rules.ts';
import { disagreement } from './screens.ts';
import { scoreOf, spelling } from './trail.ts';
import { Visitors } from './visitors.ts';
import { World } from './world.ts';

const RECOVERY_MS = 3000;
/** For a move to be shown, and for a broker that is back to be tried again. */
const ANIMATION_MS = 5000;
const FAULTS_PER_MOVE = 0.07;
/** Hands take seconds over each move, so their games are kept short. */
const USUAL_SEEDS = { lights: 4, seeds: 3, sensed: 2 };

export class Exhibit {
  slowestRecoveryMs = 0;

  /** A host that is never killed is the one that would show a leak. */
  constructor(world, random, { kills, tally, faults = Object.keys(FAULTS) }) {
    Object.assign(this, { world, random, kills, tally, faults });
    this.referee = new Referee(world);
    this.archive = new Archive(world.home, this.referee);
    this.hand = new Hand(world, random);
    this.realSeeds = world.pieces === 'lights' ? undefined : new RealSeeds(this);
    this.visitors = new Visitors(this);
  }

  async open() {
    await this.referee.until(() => this.world.connected, RECOVERY_MS, 'the board did not connect');
    await this.agree('the start');
  }

  /** Another computer, with an empty home folder, to which the same board can be carried. */
  async neighbour() {
    const { world, random, tally } = this;
    const { pieces, clock, device, home } = world;
    const other = new World({ pieces, clock, device, random, home: `${home}-neighbour` });
    await other.startHost();
    return new Exhibit(other, random, { kills: true, tally });
  }

  /** A match tends to go on. */
  async beginGame({
    rules = anyRules(this.random, USUAL_SEEDS[this.world.pieces]),
    match = this.random() < (this.referee.game.match ? 0.8 : 0.2),
  } = {}) {
    const { world, referee } = this;
    referee.expectGame(rules, match);
    const game = { rules, first: match ? 'alternate' : 'random' };
    await world.host.page.ask({ type: 'play.new', game, seen: world.seen });
  }

  /** Leaves the game in play for another, and finds it in its file. */
  async replaceGame(order) {
    const left = this.referee.moment;
    await this.beginGame(order);
    this.archive.audit([left]);
  }

  async playGame() {
    const { world, referee, random } = this;
    await this.beginGame();
    await this.realSeeds?.catchUp();
    while (referee.game.position.toMove) {
      if (random() < FAULTS_PER_MOVE) await this.suffer();
      else await this.visitors.turn();
    }
    await this.agree('the end of the game');
    if (referee.game.plies.length > 0) this.archive.add(world.state.id);
    world.clearLogs();
  }

  /** One of the faults that can happen here and now, if any can. */
  async suffer() {
    const possible = this.faults.filter((name) => FAULTS[name].possible?.(this) ?? true);
    if (possible.length === 0) return;
    const name = this.tally.draw(this.random, possible, (each) => FAULTS[each].weight ?? 1);
    const { run, unnoticed } = FAULTS[name];
    const { disconnections } = this.world;
    try {
      await run(this);
    } catch (cause) {
      throw new Error(`in "${name}", ${cause.message}`, { cause });
    }
    await this.recover(`"${name}"`, unnoticed ? disconnections : -1);
    await this.agree(`"${name}"`);
  }

  /** Waits for the board, which the host must have lost more often than `disconnections`. */
  async recover(from, disconnections = -1) {
    const { world, referee } = this;
    const returned = world.clock.now();
    const recovered = () => world.connected && world.disconnections > disconnections;
    await referee.until(recovered, RECOVERY_MS, `no recovery from ${from}`);
    this.slowestRecoveryMs = Math.max(this.slowestRecoveryMs, world.clock.now() - returned);
  }

  /**
   * After a hand-over, or a kill that lost moves, the host must have the last of the `moments` on its table, and one file for each. `laid` says
   * that hands have moved the real seeds there without it. Unless it is `scored`, the host has not
   * seen all of the match, and its word is taken for the score.
   */
  async goOnFrom(moments, { unstarted, laid, scored }) {
    const { world, referee, archive, realSeeds } = this;
    const { game: hosts, first, startSeats } = world.state;
    const last = moments.at(-1);
    // Who starts a game is then up to the host, and one that starts opens the next after a finished one.
    const fresh = hosts.plies.length === 0 && (unstarted || !last.game.position.toMove);
    const present = fresh
      ? { game: newGame(last.game.rules, hosts.start.toMove, last.game), revision: 0 }
      : last;
    referee.check(
      spelling(hosts) === spelling(present.game),
      `after a hand-over the host plays ${spelling(hosts)}, and the hands played ${spelling(present.game)}`,
    );
    const believed = scored ? {} : { players: startSeats, match: first === 'alternate' };
    referee.goOnFrom({ ...present, game: { ...present.game, ...believed } });
    const [kept, counted] = [startSeats, referee.game.players].map(scoreOf);
    referee.check(kept === counted, `after a hand-over the host seats ${kept}, and not ${counted}`);
    archive.audit(moments.filter((moment) => moment !== present));
    if (laid) realSeeds?.lieAt(last.game.position.seeds);
    await this.agree('a hand-over');
  }

  async agree(after) {
    const { referee, world } = this;
    // A long relay takes a minute to show, and a visitor would skip it.
    if (
      world.interaction.activity.playback?.steps.at(-1).until >
      world.clock.now() + ANIMATION_MS / 2
    )
      await world.host.page.ask({ type: 'play.skip', seen: world.seen });
    await this.realSeeds?.catchUp({ wholly: true });
    const fault = () =>
      `after ${after}, ${disagreement(world, referee)} did not come to agree with the game`;
    await referee.until(() => !disagreement(world, referee), ANIMATION_MS, fault, 100);
    referee.check(world.said.length === 0, `the host said: ${world.said}`);
  }
}
