import { pick } from '../../host/base/random.ts';
import { between } from './chance.ts';
import { shows, sowingPictures } from './pictures.ts';
import { canSwap, hollowOf, legalPits } from './rules.ts';

const COMMAND_MS = 3000;
/** The share of moves whose lights are watched, and for how many steps. */
const WATCHED = { share: 0.15, steps: 20, stepMs: 400 };
/** With real seeds, the share of turns that come by MQTT before the last has been sown. */
const HASTY = 0.1;
/** The share of turns that begin with a command that the rules forbid. */
const MISTAKEN = 0.1;

/** People who give commands at the board, in the app and over MQTT. */
export class Visitors {
  constructor({ world, referee, hand, realSeeds, random }) {
    Object.assign(this, { world, referee, hand, realSeeds, random });
  }

  /**
   * One command, or several at once. Of those that answer one moment, exactly one is carried out.
   * The board may be `absent`, have a `noisy` line, or have a hollow whose input is `stuck`.
   * With `by`, the command comes that way alone.
   */
  async turn({ absent = false, noisy = false, stuck, by } = {}) {
    const { world, referee, realSeeds, random } = this;
    if (!referee.game.position.toMove) return;
    const sound = !absent && !noisy && stuck === undefined;
    const online = world.broker.hasSocket;
    const hasty = realSeeds && !by && online && random() < HASTY;
    if (!hasty) await realSeeds?.catchUp({ sound });

    if (online) await this.#makeMistake();
    const here = hasty ? [] : [...(absent ? [] : ['board', 'board', 'board']), 'app'];
    const ways = [...here, ...(online ? ['mqtt'] : [])];
    const chosen = by ? [by] : [...new Set([pick(random, ways), ...(random() < 0.2 ? ways : [])])];
    const { disconnections } = world;
    // A screen's command may come before a press ends, or after it.
    const latestMs = chosen.includes('board') ? 2 * this.hand.pickMs : 10;
    const wishes = await this.#giveAll(chosen, latestMs, stuck);
    const settled = () =>
      wishes.some(({ granted }) => granted) || (!by && world.disconnections > disconnections);
    await referee.until(settled, COMMAND_MS, `a command by ${chosen.join(' and ')} was lost`);
    // A press names no moment: one that began just after a screen's command answers the next.
    referee.check(
      wishes.filter(({ granted, revision }) => granted && revision !== undefined).length <= 1,
      'two answers to one moment were carried out',
    );
    if (!realSeeds && sound && chosen.length === 1 && random() < WATCHED.share) await this.#watch();
    // A sensed path moves on by itself, so seeds that are in the hand are sown at once.
    if (world.pieces === 'sensed' && chosen.includes('board')) await realSeeds.catchUp({ sound });
    // On a bad line, a press may still be on its way.
    await world.device.pass(noisy ? 1200 : 30);
    referee.forgetWishes();
  }

  /** The referee expects nothing, so it objects if the command is carried out. */
  async #makeMistake() {
    const { world, referee, random } = this;
    const { game } = referee;
    const { seeds, toMove } = game.position;
    const legal = legalPits(game);
    const forbidden = [1, 2, 3, 4, 5, 6].filter((pit) => !legal.includes(pit));
    // A pit that has seeds is seldom forbidden, so it is always tried.
    const tempting = forbidden.find((pit) => seeds[hollowOf(toMove, pit)] > 0);
    if (random() >= MISTAKEN && !tempting) return;
    const pit = tempting ?? pick(random, [0, ...forbidden]);
    this.#publish(
      pit === 0 && !canSwap(game) ? { type: 'swap' } : { type: 'move', pit },
      world.seen,
    );
    await world.device.pass(5);
  }

  #publish(command, { id, revision }) {
    const payload = JSON.stringify({ ...command, game: id, revision });
    this.world.broker.publish('sowlight/t/command', payload);
  }

  /** Each step of the last move must be shown, and in its order. */
  async #watch() {
    const { world, referee } = this;
    const move = referee.lastMove;
    if (!move) return;
    for (const [index, picture] of sowingPictures(move).slice(0, WATCHED.steps).entries()) {
      const fault = `the LEDs did not show step ${index + 1} of ${move.side}'s move from pit ${move.pit}`;
      await referee.until(() => shows(world.device.pixels(), picture), WATCHED.stepMs, fault);
    }
  }

  async #giveAll(ways, latestMs, stuck) {
    const { world, referee, hand, random } = this;
    const side = referee.game.position.toMove;
    const free = legalPits(referee.game).filter((pit) => hollowOf(side, pit) !== stuck);
    const pressing = ways.includes('board') && free.length > 0;
    const remote = pressing ? ways.filter((via) => via !== 'board') : ways;
    const sentAt = world.clock.now() + (remote.length > 0 ? latestMs + 15 : 0);
    const wishes = remote.map((via) =>
      this.#send(via === 'mqtt' ? via : 'app', between(random, 0, latestMs)),
    );
    if (pressing) {
      const pit = pick(random, free);
      wishes.push(referee.expect('board', `${side} ${pit}`));
      await hand.pick(hollowOf(side, pit));
    }
    await world.device.pass(Math.max(0, sentAt - world.clock.now()));
    return wishes;
  }

  #send(via, afterMs) {
    const { world, referee, random } = this;
    const { game } = referee;
    const { seen } = world;
    const side = game.position.toMove;
    const pit = pick(random, legalPits(game));
    const undoes = game.plies.length > 0 && random() < 0.05;
    const type = canSwap(game) && random() < 0.5 ? 'swap' : undoes ? 'undo' : 'move';
    const send = () => {
      if (via === 'mqtt') this.#publish({ type, pit }, seen);
      else
        world.host.page.ask(
          type === 'move'
            ? { type: 'play.tap', hollow: hollowOf(side, pit), seen }
            : { type: 'play.command', command: type, seen },
        );
    };
    // Each is sent twice, as by a double tap or a broker's redelivery.
    for (const delay of [afterMs, afterMs + between(random, 1, 15)]) world.clock.after(delay, send);
    return referee.expect(via, type === 'move' ? `${side} ${pit}` : type, seen.revision);
  }
}
