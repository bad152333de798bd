// The thread that loads or builds one table, in memory that it shares with its keeper.
import { parentPort, workerData } from 'node:worker_threads';
import { type Endgames, fillLayer, tableSize } from '../../opponent/solver/endgames.ts';
import { removeDeadDrafts } from '../files/drafts.ts';
import { loadEndgames, saveEndgames } from './endgame-file.ts';
import { giveWay } from './give-way.ts';

export interface EndgameOrder {
  readonly folder: string;
  readonly endgames: Endgames;
}

/** The share of the work that is done, or the seeds up to which the table may be used. */
export type EndgameNews = { readonly share: number } | { readonly seeds: number };

const { folder, endgames } = workerData as EndgameOrder;
const tell = (news: EndgameNews): void => parentPort?.postMessage(news);

/** The last tables on the way are saved too, so that short commands build the full one between them. */
const STAGES = [0, 1, 2, 3, 4].map((fewer) => endgames.seeds - fewer).filter((seeds) => seeds > 0);

/** A smaller table is the start of a larger. */
function upTo(seeds: number): Endgames {
  return { ...endgames, seeds, shares: endgames.shares.subarray(0, tableSize(seeds)) };
}

function build(known: number): void {
  let filled = tableSize(known);
  tell({ share: 0 });
  // A damaged file may have been read, and no layer writes the empty board's byte.
  endgames.shares[0] = 0;
  for (let seeds = known + 1; seeds <= endgames.seeds; seeds++) {
    for (const positions of fillLayer(endgames, seeds)) {
      const percent = Math.floor((100 * filled) / endgames.shares.length);
      filled += positions;
      const share = filled / endgames.shares.length;
      if (Math.floor(100 * share) > percent) tell({ share });
    }
    // Saved first, so that a command that ends once it has the table leaves it for the next.
    if (STAGES.includes(seeds)) saveEndgames(folder, upTo(seeds));
    tell({ seeds });
  }
}

const known = STAGES.find((seeds) => loadEndgames(folder, upTo(seeds))) ?? 0;
if (known > 0) tell({ seeds: known });
if (known < endgames.seeds) {
  giveWay();
  await removeDeadDrafts(folder);
  build(known);
}
