// Visitors who play at a world, and the things that go wrong around them.
import { pick } from '../../host/base/random.ts';
import { inputOfLight } from '../../host/board/board.ts';
import {
  CAPTURES,
  canSwap,
  hollowOf,
  LEFTOVERS,
  legalPits,
  PITS,
  SOWINGS,
} from '../../host/engine/index.ts';
import { Referee } from './referee.ts';

const RECOVERY_MS = 3000;
/** For a move to be shown, and for a broker that is back to be tried again. */
const ANIMATION_MS = 5000;
const FAULTS_PER_MOVE = 0.07;

export class Exhibit {
  faults = {};
  slowestRecoveryMs = 0;
  #stuck: number | undefined;

  /** A host that is never killed is the one that would show a leak. */
  constructor(world, random, { kills }) {
    Object.assign(this, { world, random, kills, referee: new Referee(world) });
  }

  #between(low, high) {
    return Math.floor(low + this.random() * (high - low + 1));
  }

  async playGame() {
    const { world, referee } = this;
    await this.#until(
      () => world.host.board.connection.state === 'connected',
      RECOVERY_MS,
      'the board did not connect',
    );
    referee.expect('app', 'start');
    await world.host.page.ask({
      type: 'new',
      game: { rules: this.#anyRules(), first: 'random' },
      seen: { id: world.state.id, revision: world.state.revision },
    });
    while (world.state.game.position.toMove) {
      if (this.random() < FAULTS_PER_MOVE) await this.#fault();
      else await this.#turn();
    }
    await this.#agree('the end of the game');
    world.broker.log.length = 0;
  }

  #anyRules() {
    const { random } = this;
    const row = () => PITS.map((pit) => this.#between(pit === 1 ? 1 : 0, 5));
    const seeds =
      random() < 0.15 ? { south: row(), north: row() } : this.#between(1, random() < 0.1 ? 12 : 4);
    const [extraMove, pie, majority] = [0.8, 0.3, 0.3].map((share) => random() < share);
    return {
      name: 'soak',
      seeds,
      sowing: pick(random, SOWINGS),
      capture: pick(random, CAPTURES),
      leftovers: pick(random, LEFTOVERS),
      extraMove,
      pie,
      majority,
    };
  }

  /** One command, or several at once. Of those that answer one moment, exactly one is carried out. */
  async #turn({ boardIsThere = true } = {}) {
    const { world, referee, random } = this;
    const ways = [
      ...(boardIsThere ? ['board', 'board', 'board'] : []),
      'app',
      ...(world.broker.hasSocket ? ['mqtt'] : []),
    ];
    const chosen = [...new Set([pick(random, ways), ...(random() < 0.2 ? ways : [])])];
    const { disconnections, state } = world;
    if (!state.game.position.toMove) return;
    const wishes = await Promise.all(chosen.map((via) => this.#command(via, state)));
    const settled = () =>
      wishes.some(({ granted }) => granted) || world.disconnections > disconnections;
    await this.#until(settled, RECOVERY_MS, `a command by ${chosen.join(' and ')} was lost`);
    referee.check(
      wishes.filter(({ granted, revision }) => granted && revision !== undefined).length <= 1,
      'two answers to one moment were carried out',
    );
    // On a bad line, a press may still be on its way.
    await world.device.pass(this.noisy ? 1200 : 30);
    referee.forgetWishes();
  }

  async #command(via, { id, revision, game }) {
    const { world, referee, random } = this;
    const side = game.position.toMove;
    const pits = legalPits(game.position);
    const inputOf = (pit) => inputOfLight(hollowOf(side, pit));
    const free = pits.filter((pit) => inputOf(pit) !== this.#stuck);
    if (via === 'board' && free.length > 0) {
      const pit = pick(random, free);
      const wish = referee.expect(via, `${side} ${pit}`);
      await this.#press(inputOf(pit));
      return wish;
    }

    const pit = pick(random, pits);
    const type =
      canSwap(game) && random() < 0.5
        ? 'swap'
        : game.plies.length > 0 && random() < 0.05
          ? 'undo'
          : 'move';
    const wish = referee.expect(
      via === 'mqtt' ? via : 'app',
      type === 'move' ? `${side} ${pit}` : type,
      revision,
    );
    const seen = { id, revision };
    const send = () => {
      if (via === 'mqtt')
        world.broker.publish(
          'sowlight/t/command',
          JSON.stringify({ type, pit, game: id, revision }),
        );
      else
        world.host.page.ask(
          type === 'move'
            ? { type: 'tap', hollow: hollowOf(side, pit), seen }
            : { type: 'command', command: type, seen },
        );
    };
    // Each is sent twice, as by a double tap or a broker's redelivery.
    for (const delay of [this.#between(0, 10), this.#between(10, 25)])
      world.clock.after(delay, send);
    return wish;
  }

  /** Contacts bounce, on the way down and on the way up. */
  async #press(input) {
    const { device } = this.world;
    for (const active of [true, false]) {
      for (let bounce = this.random() < 0.3 ? this.#between(1, 3) : 0; bounce > 0; bounce--) {
        for (const level of [active, !active]) {
          device.set(input, level);
          await device.pass(1);
        }
      }
      device.set(input, active);
      await device.pass(active ? this.#between(45, 90) : 20);
    }
  }

  async #fault() {
    const { world, random } = this;
    const { device } = world;
    const anyInput = () => this.#between(0, 11);
    const faults = {
      'bad line': async () => {
        const faults = { damage: 0.005, drop: 0.002, repeat: 0.002, delay: 0.002 };
        device.setFaults({ seed: this.#between(1, 1e9), toBoard: faults, toHost: faults });
        this.noisy = true;
        for (let turn = 0; turn < 2; turn++)
          await this.#turn({ boardIsThere: world.host.board.connection.state === 'connected' });
        this.noisy = false;
        device.setFaults();
      },
      reset: () => device.reset(),
      unplug: async () => {
        device.unplug(random() < 0.5);
        await this.#press(anyInput());
        await this.#turn({ boardIsThere: false });
        await device.pass(this.#between(0, 1500));
        device.plug();
      },
      'stuck input': async () => {
        this.#stuck = anyInput();
        device.set(this.#stuck, true);
        await device.pass(800);
        await this.#turn();
        device.set(this.#stuck, false);
        this.#stuck = undefined;
      },
      'broker restart': async () => {
        world.setBroker(false);
        await this.#turn();
        world.setBroker(true);
      },
      'host killed': async () => {
        await world.killHost();
        await this.#press(anyInput());
        await device.pass(this.#between(0, 500));
        await world.startHost();
      },
    };
    const impossible = [!device.setFaults && 'bad line', !this.kills && 'host killed'];
    const name = pick(
      random,
      Object.keys(faults).filter((each) => !impossible.includes(each)),
    );
    this.faults[name] = (this.faults[name] ?? 0) + 1;
    const { disconnections } = world;
    await faults[name]();

    // A reset board still seems connected, until the driver has noticed.
    const returned = world.clock.now();
    const noticed = () => name !== 'reset' || world.disconnections > disconnections;
    await this.#until(
      () => noticed() && world.host.board.connection.state === 'connected',
      RECOVERY_MS,
      `no recovery from "${name}"`,
    );
    this.slowestRecoveryMs = Math.max(this.slowestRecoveryMs, world.clock.now() - returned);
    await this.#agree(`"${name}"`);
  }

  async #agree(after) {
    const { referee, world } = this;
    // A long relay takes a minute to show, and a visitor would skip it.
    const { activity } = world.host.controls.scene.interaction;
    if (activity.playback?.steps.at(-1).until > world.clock.now() + ANIMATION_MS / 2) {
      const { id, revision } = world.state;
      await world.host.page.ask({ type: 'skip', seen: { id, revision } });
    }
    const fault = () =>
      `after ${after}, ${referee.disagreement()} did not come to agree with the game`;
    await this.#until(() => !referee.disagreement(), ANIMATION_MS, fault, 100);
    referee.check(world.said.length === 0, `the host said: ${world.said}`);
  }

  async #until(holds, limitMs, fault, stepMs = 10) {
    const { world, referee } = this;
    const end = world.clock.now() + limitMs;
    while (!holds() && !referee.fault && world.clock.now() < end) await world.device.pass(stepMs);
    referee.check(holds(), holds() || (typeof fault === 'string' ? fault : fault()));
  }
}
