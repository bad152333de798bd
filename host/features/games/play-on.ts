import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { actionOf } from '../../engine/index.ts';
import type { Requests } from '../../rpc/messages.ts';
import type { PageParts } from '../../rpc/parts.ts';
import { playOnSetup } from '../../table/play-on.ts';
import { allows } from '../../table/table.ts';

/** Starts a new game from a point in a saved one or, with a guest at the table, asks to. */
export async function playOn(
  { table, controls, games, pupil }: PageParts,
  { game, moves, better, seen }: Requests['play-on'][0],
): Promise<void> {
  if (table.state.here) throw new Failure(phrase('play-on-at-host'));
  const saved = games.state(game);
  const command = { type: 'new', setup: playOnSetup(saved, moves, table.state) } as const;
  const { id } = table.state;
  const outcome = await controls.send(command, { via: 'app', seen });
  if (!outcome.ok) throw new Failure(outcome.reason);
  if (table.state.id !== id) pupil?.playedOnFrom(saved.id);
  if (!better || !allows(table.state, 'hints')) return;

  const suggest = (): void =>
    controls.suggest({
      action: better,
      advice: phrase('better-here', { best: better }),
      exact: false,
    });
  if (table.state.id !== id) return suggest();
  const stopWaiting = table.updates.subscribe(({ state, event }) => {
    if (state.request?.command === command) return;
    stopWaiting();
    if (event.type === 'start' && state.game.plies.map(actionOf).join() === moves.join()) suggest();
  });
}
