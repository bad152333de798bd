// Carries out what a page asks for. Whatever is thrown here is the reason for a refusal.
import { Failure } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { parsePosition, type Side } from '../engine/index.ts';
import { directClass } from '../features/classroom/class-actions.ts';
import { playOn } from '../features/games/play-on.ts';
import { type BrokerChoice, listInvites } from '../features/invites/invites.ts';
import { tapPit } from '../features/play/tap.ts';
import { recast } from '../table/opening.ts';
import {
  allows,
  type Command,
  type Player,
  type Setup,
  sameMoment,
  seatsOf,
  type TableState,
} from '../table/table.ts';
import type { GameOrder, PageRequest } from './messages.ts';
import type { PageParts } from './parts.ts';
import type { Visitor } from './visitor.ts';

export async function carryOut(
  parts: PageParts,
  visitor: Visitor,
  request: Exclude<PageRequest, { type: 'ping' | 'follow' }>,
): Promise<unknown> {
  const { games, emulated, course } = parts;
  const seen = 'seen' in request ? request.seen : undefined;
  const lesson = course.area;
  const area = lesson && seen?.id === lesson.table.state.id ? lesson : parts;
  const { table, controls } = area;
  if (emulated?.alone && request.type === 'tap') return emulated.press([request.hollow]);
  if (emulated?.alone && (seen || (request.type === 'lesson' && request.index !== null)))
    throw new Failure(phrase('board-is-away'));
  if (seen && !sameMoment(seen, table.state)) throw new Failure(phrase('stale-page'));
  const send = async (command: Command): Promise<void> => {
    const outcome = await controls.send(command, { via: 'app', seen });
    if (!outcome.ok) throw new Failure(outcome.reason);
  };

  switch (request.type) {
    case 'tap':
      return tapPit(area, request, parts.boardInfo.status);
    case 'command':
      return send({ type: request.command });
    case 'first':
      return send({ type: 'first', side: request.side });
    case 'rename':
      return send({ type: 'rename', player: request.player, name: request.name });
    case 'new':
      checkGuests(request.game, parts);
      return send({ type: 'new', setup: setupOf(request.game, table.state) });
    case 'invites':
      if (!parts.invites) throw new Failure(phrase('no-guests-here'));
      return listInvites(parts.invites, table.state, request.page);
    case 'void-invites':
      return choiceOf(parts).voidInvites();
    case 'broker':
      return choiceOf(parts).choose(request.login);
    case 'rule-sets':
      return parts.ruleSets.list();
    case 'keep-rules':
      return parts.ruleSets.keep(request.rules, request.replaces);
    case 'delete-rules':
      return parts.ruleSets.delete(request.name);
    case 'invention':
      return parts.inventions.invention;
    case 'invent':
      return parts.inventions.change(request.changes);
    case 'hint':
      return controls.hint();
    case 'done':
      // The second of two taps, or of two screens, must not dismiss an instruction that nobody has read.
      if (controls.scene.interaction.activity.since !== request.since) return undefined;
      return controls.acknowledge({ all: request.all });
    case 'back':
      return controls.goBack();
    case 'skip':
      return controls.scene.interaction.activity.type === 'sowing'
        ? controls.acknowledge()
        : undefined;
    case 'lesson':
      return request.index === null ? course.end() : course.turnTo(request.index);
    case 'brightness':
      if (parts.boardInfo.brightness === undefined) throw new Failure(phrase('no-brightness'));
      controls.wake();
      return parts.boardInfo.setBrightness(request.percent);
    case 'pace':
      return parts.setPace(request.percent);
    case 'cable':
      if (!emulated) throw new Failure(phrase('no-cable'));
      return emulated[request.action]();
    case 'touch':
      return emulated?.touch(request.hollow, request.down);
    case 'press':
      return emulated?.press(request.hollows);
    case 'store-setup':
      return request.store ? parts.setupOffer?.accept() : parts.setupOffer?.dismiss();
    case 'games':
      return games.list(request, visitor.beginWork());
    case 'game':
      return games.open(request.game);
    case 'import':
      return games.import(request.record);
    case 'import-ogn':
      return games.importOgn(request.text);
    case 'delete-game':
      return games.delete(request.game);
    case 'play-on':
      return playOn(parts, request);
    case 'review': {
      const { game } = games.state(request.game);
      // A review names the best move in every position.
      if (game.position.toMove && !allows(table.state, 'hints'))
        throw new Failure(phrase('review-needs-hints'));
      return parts.coach.review(game, {
        signal: visitor.beginWork(),
        progress: (done, all) =>
          visitor.send({ type: 'progress', id: request.id, share: done / all }),
      });
    }
    case 'retitle':
      if (!parts.pupil) throw new Failure(phrase('no-class-here'));
      return parts.pupil.retitle(request.title);
    default:
      return directClass(parts, request);
  }
}

function setupOf(
  { rules, first, position, seats }: GameOrder,
  state: TableState,
): Partial<Setup> | undefined {
  const seat = (side: Side): Player => {
    const player = seatsOf(state)[side];
    const { kind, name } = seats?.[side] ?? player;
    return { ...recast(player, kind), ...(name && { name }) };
  };
  const setup = {
    ...(rules && { rules }),
    ...(first && { first }),
    ...(position !== undefined && { position: parsePosition(position) }),
    ...(seats && { seats: { south: seat('south'), north: seat('north') } }),
  };
  return Object.keys(setup).length > 0 ? setup : undefined;
}

function choiceOf({ invites }: PageParts): BrokerChoice {
  if (!invites?.choice) throw new Failure(phrase('bad-request'));
  return invites.choice;
}

function checkGuests({ seats }: GameOrder, { wall, teaching, invites }: PageParts): void {
  const reachable = (wall && !teaching) || invites?.choice;
  if (!reachable && Object.values(seats ?? {}).some(({ kind }) => kind === 'remote'))
    throw new Failure(phrase('no-guests-here'));
}
