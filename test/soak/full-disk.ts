import { RETRY_MS } from '../../host/store/saver.ts';
import { between } from './chance.ts';
import { spelling } from './trail.ts';

const WARNING = /^Warning: cannot save.*the disk is full/;
const ALL_SAVED = /^Saving works again/;

/** People play on while nothing can be saved. Then the files must have it all, unless the host is `killed`. */
export async function playOnFullDisk(exhibit, { killed }) {
  const { world, referee, visitors, archive, random } = exhibit;
  const trail = [referee.moment];
  const left = [];
  world.disk.full = true;
  for (let turns = between(random, 1, 3); turns > 0; turns--)
    trail.push(...(await referee.trailOf(() => visitors.turn())));
  if (!killed && random() < 0.3) {
    left.push(referee.moment);
    await exhibit.beginGame();
    await exhibit.realSeeds?.catchUp();
    await visitors.turn();
  }
  const warnings = world.hear(WARNING);
  referee.check(warnings.length === 1, `the host gave ${warnings.length} warnings of a full disk`);

  referee.handingOver = killed;
  await mendDisk(exhibit, { killed });
  if (!killed) return archive.audit(left);
  await exhibit.recover('a full disk');
  // It had said that those moves were not saved, so any of them may be lost, but none from before.
  const { game, revision } = world.state;
  const isResumed = (moment) =>
    moment.revision === revision && spelling(moment.game) === spelling(game);
  world.hear(/^The board's game/);
  await exhibit.goOnFrom([trail.find(isResumed) ?? trail.at(-1)], { laid: true, scored: true });
}

/** Makes room on the disk, for the host or for the one that follows it. */
export async function mendDisk({ world, referee }, { killed }) {
  referee.check(world.hear(ALL_SAVED).length === 0, 'the host said that it saves on a full disk');
  if (killed) await world.killHost();
  world.disk.full = false;
  if (killed) return world.startHost();
  const saved = () => world.said.some((message) => ALL_SAVED.test(message));
  await referee.until(saved, RETRY_MS + 100, 'the host did not begin to save again', 100);
  world.hear(ALL_SAVED);
  world.hear(WARNING);
}
