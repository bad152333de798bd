// A table that this host decides. What needs a broker is slow to load, so it is loaded when wanted.

import { Failure } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { Caller, SessionContext } from '../context/context.ts';
import { SIDES } from '../engine/index.ts';
import { classFileOf } from '../features/classroom/pupil/class-file.ts';
import { Ladder } from '../features/ladder/ladder.ts';
import { brokerToMirrorOn } from '../features/mirror/mirror-options.ts';
import type { Listing } from '../features/mirror/mirroring.ts';
import { heldOnCharger } from '../features/simulator/held-table.ts';
import type { Broker } from '../mqtt/client/address.ts';
import { openTable } from '../resume/local-game.ts';
import { takeOverFrom } from '../resume/take-over.ts';
import type { BoardInfo } from '../table/board-info.ts';
import { guestsOf } from '../table/table.ts';
import type { AttachedBoard } from './board.ts';
import type { OpenedTable } from './opened-table.ts';
import type { HostRole, SessionOptions } from './options.ts';

export async function hostTable(
  { game, mirror: mirrorOptions = {}, classPart, choosesBroker }: HostRole,
  options: SessionOptions,
  board: BoardInfo,
  { serial, emulated, markRead }: AttachedBoard,
  context: SessionContext,
): Promise<OpenedTable> {
  const { kind } = options.board;
  const { platform, settings, lifetime, say } = context;
  const { clock, randomBytes } = platform;
  if (classPart?.type === 'teacher') claimClassFiles(context);
  const hasRemoteSeat = SIDES.some((side) => (game[side] ?? settings[side]) === 'remote');
  const broker = classPart
    ? undefined
    : brokerToMirrorOn(options.broker ?? {}, mirrorOptions, hasRemoteSeat, context);
  // In a class, the teacher may replace the resumed game before anyone has read of it.
  const quiet = {
    ...context,
    say: (message: Phrase) => message.code === 'resumed' || say(message),
  };
  const local = openTable(
    game,
    classPart?.type === 'teacher' ? 'class' : kind,
    classPart ? quiet : context,
    {
      // A tab or a tablet may reload before the player or the teacher has seen the result.
      evenIfOver: platform.savesAtOnce || classPart?.type === 'pupil',
    },
  );
  const table = emulated ? heldOnCharger(local.table, emulated) : local.table;
  if (serial) takeOverFrom(serial, local, context, markRead);
  const fileOf = (name: string): string => {
    const id = local.table.state.inClass?.class;
    return id === undefined ? name : classFileOf(local.journal.host, id, name);
  };
  const ladder = new Ladder({ table: local.table, home: platform.home, say, fileOf });
  lifetime.start(ladder);
  const kept = { saving: local.journal, ladder, fileOf };

  if (classPart?.type === 'pupil') {
    const { attendClass } = await import('../features/classroom/pupil/attend.ts');
    const parts = { ...context, table: local.table, board, host: local.journal.host };
    return { table: local.table, ...kept, pupil: await attendClass(classPart, parts) };
  }
  if (classPart) return { table: local.table, ...kept, ...classPart.open(context) };

  const mirror = async (on: Broker | 'embedded', caller?: Partial<Caller>): Promise<Listing> => {
    const { startMirroring } = await import('../features/mirror/mirroring.ts');
    const parts = { ...context, ...caller, table, board, kind, newKeys: game.new ?? false };
    return startMirroring(on, mirrorOptions, parts);
  };
  if (broker) {
    const { TableWall } = await import('../features/wall/wall.ts');
    const listing = await mirror(broker);
    return { table, ...kept, listing, wall: () => new TableWall(listing.bus, clock) };
  }
  if (choosesBroker) {
    const { ChosenBroker } = await import('../features/invites/chosen-broker.ts');
    const invites = new ChosenBroker({ ...context, table, kind, randomBytes, mirror });
    lifetime.start(invites);
    return { table, ...kept, invites };
  }
  if (guestsOf(table.state).length > 0) say(phrase('remote-without-broker'));
  return { table, ...kept };
}

/** Two teachers' hosts on one folder would each save their pupils and results over the other's. */
function claimClassFiles({ platform, lifetime }: SessionContext): void {
  const claim = platform.home.claim('teacher');
  lifetime.onEnd(() => claim.release());
  if (claim.name !== 'teacher') throw new Failure(phrase('class-already-running'));
}
