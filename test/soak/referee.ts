import { isDeepStrictEqual } from 'node:util';
import {
  canSwap,
  formatPosition,
  isSwapped,
  newGame,
  play,
  undo,
} from '../../host/engine/index.ts';
import { liveState } from '../../host/table/live-state.ts';

/** Keeps a game of its own from the changes that the table announces, and holds everything to it. */
export class Referee {
  /** The first thing that went wrong. */
  fault: string | undefined;
  accepted = 0;
  /** What has been asked for and not yet carried out. */
  #wishes = [];

  constructor(world) {
    this.world = world;
    this.game = world.state.game;
    this.revision = 0;
    world.updates.subscribe((update) => this.#follow(update));
  }

  /** `revision` is given by those who can name one. The result says whether it has come about. */
  expect(via, what, revision) {
    const wish = { via, what, revision, granted: false };
    this.#wishes.push(wish);
    return wish;
  }

  forgetWishes() {
    this.#wishes = [];
  }

  check(holds, fault) {
    if (!holds) this.fault ??= fault;
    if (this.fault) throw new Error(this.fault);
  }

  /** The first thing that does not show the accepted game, if any. */
  disagreement() {
    const { state, watcher, host, device } = this.world;
    const essence = ({ south, north, stores, toMove, game, revision, seats }) => ({
      south,
      north,
      stores,
      toMove,
      game,
      revision,
      seats,
    });
    const truth = essence(liveState(state, 'none'));
    const { position } = this.game;
    if (
      formatPosition(state.game.position) !== formatPosition(position) ||
      state.revision !== this.revision ||
      isSwapped(state.game) !== isSwapped(this.game)
    )
      return 'the table';
    if (host.board.connection.state !== 'connected') return 'the board';
    if (!isDeepStrictEqual(essence(host.page.latest.view.view.state), truth)) return 'the app';
    if (
      !watcher.table ||
      watcher.table.state.away.length > 0 ||
      !isDeepStrictEqual(essence(liveState(watcher.table.state, 'none')), truth)
    )
      return 'the mirror';

    // At rest, a hollow is lit if it holds seeds, and South's are the red ones. Waves and the pie offer light more.
    const pixels = device.pixels();
    const hollows = position.toMove
      ? [...pixels.keys()].filter((hollow) => !(canSwap(this.game) && [2, 3].includes(hollow % 7)))
      : [6, 13];
    const right = (hollow) => {
      const [red, blue] = [pixels[hollow] >> 16, pixels[hollow] & 0xff];
      if (position.seeds[hollow] === 0) return pixels[hollow] === 0;
      return hollow < 7 ? red > 0 && blue === 0 : blue > 0 && red === 0;
    };
    return hollows.every(right) ? undefined : 'the LEDs';
  }

  #follow({ state, event, via }) {
    const what = event.type === 'move' ? `${event.side} ${event.pit}` : event.type;
    const wish = this.#wishes.find(
      (each) =>
        !each.granted &&
        each.via === via &&
        each.what === what &&
        (each.revision ?? this.revision) === this.revision,
    );
    if (wish) wish.granted = true;
    else
      this.fault ??= `"${what}" came by ${via} at revision ${this.revision}, and nobody had asked for it then`;

    this.accepted++;
    this.revision = event.type === 'start' ? 0 : this.revision + 1;
    if (event.type === 'start') this.game = newGame(state.game.rules, state.game.start);
    else this.game = event.type === 'undo' ? undo(this.game) : play(this.game, event.pit ?? 'swap');
  }
}
