import { isDeepStrictEqual } from 'node:util';
import { liveState } from '../../host/table/live-state.ts';
import { restingPicture, shows } from './pictures.ts';
import { canSwap, hollowOf, legalPits, seated, stores, winner } from './rules.ts';
import { scoreOf } from './trail.ts';

/** Whether a live state says all that the referee knows of a moment. */
function tells(live, { game, revision }) {
  const { seeds, toMove } = game.position;
  const truth = {
    south: seeds.slice(0, 6),
    north: seeds.slice(7, 13),
    stores: stores(game),
    toMove,
    winner: toMove ? null : (winner(game) ?? 'draw'),
    canSwap: canSwap(game),
    ply: game.plies.length,
    revision,
  };
  return (
    Object.entries(truth).every(([key, value]) => isDeepStrictEqual(live[key], value)) &&
    scoreOf(live.seats) === scoreOf(seated(game))
  );
}

/** The first thing that does not show the referee's game, if any. */
export function disagreement({ state, watcher, host, device, connected }, moment) {
  const { game } = moment;
  const agrees = (live) => live.game === state.id && tells(live, moment);
  if (!agrees(liveState(state, 'none'))) return 'the table';
  if (!connected) return 'the board';
  const { view } = host.page;
  const legal = legalPits(game).map((pit) => hollowOf(game.position.toMove, pit));
  if (!agrees(view.state) || !isDeepStrictEqual(view.playable, legal)) return 'the app';
  const mirrored = watcher.table?.state;
  if (!mirrored || mirrored.away.length > 0 || !agrees(liveState(mirrored, 'none')))
    return 'the mirror';
  return shows(device.pixels(), restingPicture(game)) ? undefined : 'the LEDs';
}
