// Faults in which the board leaves its host and comes back. The referee knows each move from what
// the hands did, and after a power cut it looks at the LEDs to see whether the last one counted. So
// it cuts only changes that the LEDs tell apart, and swaps, which can be asked for twice.
import { rmSync } from 'node:fs';
import { pick } from '../../host/base/random.ts';
import { EEPROM_LIMITS, HAND_OVER_MS } from '../../host/board/eeprom.ts';
import { isKalahFamily } from '../../host/engine/index.ts';
import { Alone } from './alone.ts';
import { between } from './chance.ts';
import { countdown } from './countdown.ts';
import { mendDisk } from './full-disk.ts';
import { canTellApart } from './pictures.ts';
import { newGame } from './rules.ts';
import { meet } from './trail.ts';

/** The heartbeat's interval, and a frame. */
const SILENCE_MARGIN_MS = 300;
/** The entries of a game's opening in the board's log, by docs/eeprom.md, if its pits start alike. */
const OPENING_ENTRIES = { least: 12, most: 20 };
const SAID = {
  takeOver:
    /^(The board's game|(A game|\d+ games) that the board played|Game \S+ went on with another)/,
  saved: /(is|are|now) (saved|kept)/,
  missing: /overwritten|no longer has|has lost|is damaged/,
};

/** How much of the log these games take, one entry for each change. */
function entriesFor(moments, opening) {
  return moments.reduce((sum, { revision }) => sum + opening + revision, 0);
}

/** The `later` games, with the seats and the score that follow from the one that was `played` before them. */
function scoredFrom(played, later) {
  const moments = [played];
  for (const { game, revision } of later) {
    const { players } = newGame(game.rules, game.start.toMove, moments.at(-1).game);
    moments.push({ game: { ...game, players }, revision });
  }
  return moments;
}

export function needsHost({ world, referee }) {
  return world.pieces === 'sensed' || !isKalahFamily(referee.game.rules);
}

/** The board leaves its host, is played on, and comes back. Call the methods in the order in which they stand. */
export class HandOver {
  /** The host's game, from the last moment that the board is sure to have. */
  #hosts;
  #alone;
  /** 'charger', 'silence' or 'death'. */
  #cause;
  /** The board's games that only another host has been given. */
  #givenAway = 0;
  /** The log has gone round, so the host's game and some after it are no longer on the board. */
  #overflowed = false;

  constructor(exhibit) {
    const { world, referee, random, tally } = exhibit;
    Object.assign(this, { exhibit, world, referee, random, tally, device: world.device });
  }

  async leave(cause) {
    const { world, device } = this;
    await this.#begin(cause);
    if (cause === 'charger') {
      this.#cut();
      await this.#restore();
    } else {
      await (cause === 'death' ? world.killHost() : world.host.clock.freeze());
      await device.pass(HAND_OVER_MS.silence + SILENCE_MARGIN_MS);
    }
    if (!needsHost(this)) await this.#alone.look();
  }

  /** In place of `leave`. False if no LED would tell whether the board has the host's last change. */
  async leaveInMidWrite() {
    const { exhibit, referee, device, random } = this;
    await this.#begin('charger');
    const came = countdown(device.writes, between(random, 1, 3), () => this.#cut());
    this.#hosts.push(
      ...(await referee.trailOf(() =>
        exhibit.visitors.turn({ by: pick(random, ['board', 'app']), absent: true }),
      )),
    );
    await device.settle();
    const torn = came();
    if (!torn) this.#cut();
    const [before, after] = this.#hosts;
    if (!canTellApart(before.game, after.game)) return false;
    await this.#restore();
    const counted = await this.#alone.look(after.game);
    referee.check(counted || torn, 'the host did not copy a change to the board');
    if (counted) this.#alone.trails[0].push(after);
    this.tally.note(counted ? 'cut that lost nothing' : 'cut that lost the change');
    return true;
  }

  /** Only while the board is on its charger. */
  async playAtHost(turns) {
    const { exhibit, referee } = this;
    for (let turn = 0; turn < turns; turn++)
      this.#hosts.push(...(await referee.trailOf(() => exhibit.visitors.turn({ absent: true }))));
  }

  async playAlone(plan) {
    const power = { cut: () => this.#cut(), restore: () => this.#restore() };
    await (needsHost(this) ? this.#alone.wait() : this.#alone.play(plan, power));
  }

  /** Whole games, and then `fidgets` new ones in which nobody moves. */
  async playGames(count, fidgets = 0) {
    await this.#alone.playGames(count);
    await this.#alone.fidget(fidgets);
  }

  async overflowLog() {
    const later = () => this.#alone.trails.slice(1, -1).map((trail) => trail.at(-1));
    while (entriesFor(later(), OPENING_ENTRIES.least) <= EEPROM_LIMITS.slots)
      await this.#alone.playGames(1);
    this.#overflowed = true;
  }

  /** A host with an empty home folder takes the board's games over, and plays on. */
  async visitAnotherHost() {
    const { exhibit, device, random } = this;
    const alone = this.#alone;
    // Of a game without moves a host takes nothing, and plays its own.
    while (alone.game.plies.length === 0) await this.playAlone({ turns: 1, plain: true });
    device.unplug();
    this.world.hasCable = false;
    const other = await exhibit.neighbour();
    const { world, referee, visitors } = other;
    referee.handingOver = true;
    device.plug();
    await other.recover('another host');
    const moments = alone.trails.map((trail) => trail.at(-1));
    world.hear(SAID.takeOver);
    world.hear(SAID.missing);
    await other.goOnFrom(moments, { laid: true, scored: false });
    const { players, match } = alone.game;
    for (let turns = between(random, 1, 3); turns > 0 || referee.game.plies.length === 0; turns--)
      for (const { game, revision } of await referee.trailOf(() => visitors.turn()))
        alone.trails.at(-1).push({ game: { ...game, players, match }, revision });
    await device.settle();
    other.archive.audit([]);
    await world.killHost();
    world.watcher.stop();
    device.unplug();
    for (const folder of [world.home, other.archive.copies]) rmSync(folder, { recursive: true });
    this.world.hasCable = true;
    this.#givenAway = alone.trails.length - 1;
  }

  /**
   * With `killed`, the host dies in the take-over, at one of its writes to a file or to the board.
   * With `diskFull`, it cannot save for a while, and dies at the end of that if at all.
   */
  async comeBack({ killed = false, diskFull = false } = {}) {
    const { exhibit, world, referee, device, tally } = this;
    referee.handingOver = true;
    const { disconnections } = world;
    world.disk.full = diskFull;
    if (this.#cause === 'charger') device.unplug();
    device.plug();
    if (this.#cause === 'death') await world.startHost();
    else world.host.clock.thaw();
    if (killed && !diskFull) await this.#killInTakeOver();
    const noticed = this.#cause === 'silence' && (diskFull || !killed);
    await exhibit.recover('a hand-over', noticed ? disconnections : -1);
    if (diskFull) await this.#waitForDisk(killed);

    const [first, ...later] = this.#alone.trails;
    const { played, rival } = meet(this.#hosts, first);
    const newer = later.slice(Math.max(0, this.#givenAway - 1)).map((trail) => trail.at(-1));
    const kept = this.#overflowed
      ? scoredFrom(this.#hosts.at(-1), this.#stillInLog(newer))
      : scoredFrom(played, newer);
    const moments = [rival, ...kept].filter(Boolean);
    if (rival) tally.note('both games kept');
    world.hear(SAID.takeOver);
    const missing = world.hear(SAID.missing);
    referee.check(
      missing.length > 0 === this.#overflowed,
      this.#overflowed
        ? 'the host did not say that games are missing'
        : `the host said: ${missing}`,
    );
    await exhibit.goOnFrom(moments, {
      unstarted: this.#alone.unstarted,
      laid: moments.at(-1) !== this.#hosts.at(-1),
      scored: this.#givenAway === 0,
    });
  }

  /** The newest of the `moments`: as many as the host has files for, and at least those that must have fitted. */
  #stillInLog(moments) {
    const fitting = moments.findIndex(
      (_, from) => entriesFor(moments.slice(from), OPENING_ENTRIES.most) < EEPROM_LIMITS.slots,
    );
    const played = moments.filter(({ game }) => game.plies.length > 0).length;
    // One of the files is of the host's own game.
    const lost = played - (this.exhibit.archive.newFiles().length - 1);
    return moments.slice(Math.max(0, Math.min(lost, fitting)));
  }

  async #waitForDisk(killed) {
    const { exhibit, world, referee, device } = this;
    await device.pass(500);
    await device.settle();
    const early = world.said.filter(
      (message) => SAID.takeOver.test(message) && SAID.saved.test(message),
    );
    referee.check(early.length === 0, `with a full disk, the host said: ${early}`);
    await mendDisk(exhibit, { killed });
    await exhibit.recover('a full disk');
  }

  async #begin(cause) {
    const { exhibit, referee, device } = this;
    await exhibit.realSeeds?.catchUp({ wholly: true });
    await device.settle();
    this.#cause = cause;
    this.#hosts = [referee.moment];
    this.#alone = new Alone(exhibit, referee.moment);
  }

  async #killInTakeOver() {
    const { world, device, random, tally } = this;
    // A record that only continues takes one write, and the board's copy none.
    const continues = this.#hosts.length === 1 && this.#alone.trails.length === 1;
    const writes = continues || random() < 0.75 ? world.disk.writes : device.writes;
    const came = countdown(writes, between(random, 1, continues ? 2 : 4), () => world.killHost());
    const { clock } = world.host;
    const end = clock.now() + device.wakingMs;
    while (!clock.dead && !world.connected && clock.now() < end) await device.pass(10);
    await device.settle();
    if (came())
      tally.note(
        writes === device.writes
          ? 'kill between writes to the board'
          : 'kill between writes to files',
      );
    else await world.killHost();
    await world.startHost();
  }

  #cut() {
    this.device.unplug(this.random() < 0.5);
  }

  async #restore() {
    const { device } = this;
    await device.pass(between(this.random, 0, 100));
    if (this.#cause === 'charger') device.charge();
    else device.plug();
    await device.pass(device.wakingMs);
  }
}
