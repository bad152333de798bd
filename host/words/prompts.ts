// What to do next, in words.

import { type Activity, type Scene, THROWS } from '../controls/scene.ts';
import { canSwap, facing, isStore, type Side, sideName } from '../engine/index.ts';
import { winsOf } from '../table/opening.ts';
import { namerOf, seatsOf, type TableState } from '../table/table.ts';
import { hollowName, rulesTitle, seedCount, tellResult } from './narration.ts';

/** Whose turn it is, or how the game ended. */
export function tellTurn(state: TableState): string {
  return [tellWhoseMove(state), tellCompany(state)].filter(Boolean).join(' ');
}

function tellWhoseMove(state: TableState): string {
  const { game } = state;
  const name = namerOf(state);
  const side = game.position.toMove;
  if (state.choosing) return 'Rock-paper-scissors decides who starts.';
  if (side)
    return `${name(side)} (${sideName(side)}) to move${canSwap(game) ? ', or to swap sides' : ''}.`;
  return [tellResult(game.position, name), tellMatch(state)].filter(Boolean).join(' ');
}

function tellCompany(state: TableState): string | undefined {
  const { request, away = [] } = state;
  const players = Object.values(seatsOf(state));
  const absent = players.filter(({ number }) => away.includes(number));
  if (absent.length === 2) return 'The table is offline.';
  if (absent[0]) return `${absent[0].name} is away.`;
  const asker = players.find(({ number }) => number === request?.by);
  if (!request || !asker) return undefined;
  const { command } = request;
  const rules = command.type === 'new' && command.setup?.rules;
  const wish = { undo: 'to take a move back', redo: 'to play a move again', new: 'for a new game' }[
    command.type
  ];
  return `${asker.name} asks ${wish}${rules ? ` (${rulesTitle(rules)})` : ''}. The other player agrees by asking for the same, or plays on.`;
}

export function tellMatch(state: TableState): string | undefined {
  if (state.first !== 'alternate') return undefined;
  const scores = Object.values(seatsOf(state)).map(
    (player) => `${player.name} ${winsOf(state, player)}`,
  );
  return `Games won: ${scores.join(', ')}.`;
}

/** As `tellTurn`, unless something else comes first. */
export function tellNext({ state, interaction: { activity, pieces } }: Scene): string {
  switch (activity.type) {
    case 'unarmed':
      return 'Hands off the board, until a row lights up.';
    case 'chore': {
      const task = tellChore(activity, pieces === 'sensed');
      return activity.owed ? task : `${task} Then: ${tellTurn(state)}`;
    }
    case 'menu':
      return activity.choices.length > 6
        ? `${activity.title}: 1 to 6 on ${sideName(activity.side)}'s row, 7 to 12 on the other.`
        : `${activity.title}: ${activity.choices.map(({ label }, index) => `${index + 1} ${label}`).join(', ')}.`;
    case 'hint':
      return activity.hint?.words ?? 'Thinking…';
    case 'countdown':
      return `Who starts? Pit 1 is rock, 2 paper, 3 scissors. ${activity.count ? `${activity.count}…` : 'Now!'}`;
    case 'thrown': {
      const name = namerOf(state);
      const thrown = (side: Side): string =>
        `${name(side)}: ${THROWS[(activity.pits[side] ?? 0) - 1] ?? 'too late'}.`;
      return `${thrown('south')} ${thrown('north')} ${activity.winner ? `${name(activity.winner)} starts.` : 'Again!'}`;
    }
    default:
      return tellTurn(state);
  }
}

function tellChore({ chore, owed }: Extract<Activity, { type: 'chore' }>, sensed: boolean): string {
  if (chore.type === 'call')
    return `${sensed ? 'Take' : 'Press, then take,'} the seeds of ${hollowName(chore.hollow)}.`;
  const then = owed && !sensed ? ' Press any pit when done.' : '';
  if (chore.type === 'fix') {
    const rest = sensed
      ? ` Rest a hand on ${isStore(chore.hollow) ? 'any pit' : 'it'} when done.`
      : then;
    return `${hollowName(chore.hollow)} should ${chore.seeds ? `hold ${seedCount(chore.seeds)}` : 'be empty'}.${rest}`;
  }
  const [first] = chore.steps;
  const last = chore.steps.at(-1);
  if (last?.type === 'sweep')
    return `Move the seeds that are left to ${hollowName(last.store)}.${then}`;
  const sow =
    first?.type === 'pickup'
      ? `Sow the ${seedCount(first.seeds)} of ${hollowName(first.hollow)} along the lights`
      : '';
  if (chore.relay !== undefined)
    return `${sow}, then ${sensed ? 'pick up' : 'press and pick up'} ${hollowName(chore.relay)}.`;
  if (last?.type !== 'capture') return `${sow}.${then}`;
  return `${sow}, then bank the last one and all of ${hollowName(facing(last.hollow))}.${then}`;
}
