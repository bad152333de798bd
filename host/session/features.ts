// The list of features. Each is handed the parts that it needs, and a feature that this host lacks is undefined.

import type { SessionContext } from '../context/context.ts';
import type { SharedBoard } from '../controls/play-area.ts';
import { pupilFeature } from '../features/classroom/feature.ts';
import { fairnessFeature, handInFeature } from '../features/fairness/feature.ts';
import { gamesFeature } from '../features/games/feature.ts';
import { inventFeature } from '../features/invent/feature.ts';
import { brokerFeature, invitesFeature } from '../features/invites/feature.ts';
import { ladderFeature } from '../features/ladder/feature.ts';
import { lessonFeature } from '../features/lesson/feature.ts';
import { playFeature } from '../features/play/feature.ts';
import { puzzlesFeature } from '../features/puzzles/feature.ts';
import { ruleSetsFeature } from '../features/rule-sets/feature.ts';
import { setupFeature } from '../features/setup/feature.ts';
import { simulatorFeature, workbenchFeature } from '../features/simulator/feature.ts';
import { wallFeature } from '../features/wall/feature.ts';
import type { AsyncAnalyzer } from '../opponent/async-analyzer.ts';
import type { Features } from '../rpc/feature.ts';
import type { NewsSource } from '../rpc/table-view.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { Coach } from '../table/coach.ts';
import type { AttachedBoard } from './board.ts';
import type { OpenedTable } from './opened-table.ts';

interface SessionParts {
  readonly opened: OpenedTable;
  readonly attached: AttachedBoard;
  readonly boardInfo: BoardInfo;
  readonly sharing: SharedBoard;
  readonly coach: Coach;
  readonly analyzer: AsyncAnalyzer;
  readonly news: NewsSource;
  setPace(percent: number): void;
}

export function listFeatures(
  { opened, attached, boardInfo, sharing, coach, analyzer, news, setPace }: SessionParts,
  { platform, ruleSets, say }: SessionContext,
) {
  const { table, wall, invites, pupil, teaching, classPuzzles, classRules, ladder } = opened;
  const { fileOf = (name: string): string => name } = opened;
  const { serial, emulated, live } = attached;
  const { home, clock } = platform;
  const clocks = { clock, lightsClock: platform.hardware.lightsClock ?? clock };
  const board = { info: boardInfo, device: attached.board, charger: emulated };
  const takesGuests = Boolean((wall && !teaching) || invites?.choice);
  const playedOnFrom = (id: string): void => pupil?.playedOnFrom(id);
  const games = gamesFeature({ home, clock, coach, sharing, playedOnFrom });
  const inClass = pupil && { bus: pupil.mirrorBus, name: pupil.name };
  const borrower = { sharing, chance: platform, clock };
  const forPuzzles = { home, say, analyzer, fileOf, inClass, reviewed: games.reviewed };
  return {
    play: playFeature({ sharing, board, clocks, takesGuests, news, setPace }),
    lesson: lessonFeature(borrower, board, clocks),
    puzzles: puzzlesFeature({ ...borrower, ...forPuzzles }, board, clocks),
    games,
    ladder: ladder && ladderFeature(ladder),
    ruleSets: ruleSetsFeature(ruleSets),
    invent: table.state.here ? undefined : inventFeature(home, clock, say, platform.savesAtOnce),
    fairness: table.state.here ? undefined : fairnessFeature(() => platform.analyzer(say)),
    invites: invites && invitesFeature(invites, table),
    broker: invites?.choice && brokerFeature(invites.choice),
    wall: wall && wallFeature(wall),
    teacher: teaching,
    classPuzzles,
    classRules,
    handIn: inClass && handInFeature(inClass, table, platform),
    pupil: pupil && pupilFeature(pupil),
    setup: live && setupFeature(live, boardInfo.changes),
    simulator: emulated && simulatorFeature(emulated),
    workbench: serial && workbenchFeature(serial, clock, emulated),
  } satisfies Features;
}
