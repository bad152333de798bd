import { expect, test } from 'vitest';
import { newGame, RULE_SETS } from '../../host/engine/index.ts';
import { JobQueue } from '../../host/opponent/job-queue.ts';

const GAME = newGame(RULE_SETS.kalah);
const NEVER = new AbortController().signal;

class Queue extends JobQueue {
  time = 0;
  /** What each job was, and how long it ran. */
  ran = [];
  constructor(interruptible = true) {
    super(() => 0);
    this.interruptible = interruptible;
  }
  now() {
    return this.time;
  }
  spawnAnalyzer(listener) {
    this.listener = listener;
    return {
      ask: (job) => Object.assign(this, { job, began: this.time, hurried: false }),
      cancel: (id) => Object.assign(this, { hurried: this.interruptible && id === this.job.id }),
      stop() {},
    };
  }
  /** Ends so many jobs, each at its deadline unless it has been told to hurry. */
  async work(jobs = Infinity) {
    for (let done = 0; done < jobs && this.job; done++) {
      const { deadline, question } = this.job;
      if (!this.hurried) this.time = deadline;
      this.job = undefined;
      this.ran.push(`${question.type} ${this.time - this.began}`);
      this.listener.answered({ ranFor: this.time - this.began });
      await new Promise(setImmediate);
    }
    return this.ran;
  }
}

test('of two questions at once, each has all its time, and one that is dropped has none', async () => {
  const queue = new Queue();
  const dropped = new AbortController();
  queue.assess(GAME, 800);
  queue.assess(GAME, 800, dropped.signal);
  queue.assess(GAME, 800);
  dropped.abort();
  expect(await queue.work()).toEqual(['assess 800', 'assess 0', 'assess 800']);
});

test('a review gives way to a move, and its hasty answer is not used', async () => {
  const queue = new Queue();
  const reviewed = queue.assess(GAME, 800);
  queue.time = 300;
  queue.choose('master', GAME);
  expect(await queue.work()).toEqual(['assess 300', 'choose 1600', 'assess 800']);
  expect(await reviewed).toEqual({ ranFor: 800, ms: 800 });
});

test('a thread that cannot be interrupted does not do the step of a review twice', async () => {
  const queue = new Queue(false);
  queue.assess(GAME, 800);
  queue.assess(GAME, 800);
  queue.choose('master', GAME);
  expect(await queue.work()).toEqual(['assess 800', 'choose 1600', 'assess 800']);
});

test('a step of a review gives way only twice, so that moves cannot hold it up for good', async () => {
  const queue = new Queue();
  queue.assess(GAME, 800);
  for (let move = 0; move < 3; move++) {
    queue.choose('master', GAME);
    await queue.work(2);
  }
  expect(queue.ran.filter((job) => job.startsWith('assess'))).toEqual([
    'assess 0',
    'assess 0',
    'assess 800',
  ]);
});

test('pondering gives way to a hint, and then goes on', async () => {
  const queue = new Queue();
  queue.ponder(GAME, NEVER);
  queue.choose('master', GAME);
  expect(await queue.work()).toEqual(['ponder 0', 'choose 1600', 'ponder 4000', 'ponder 26000']);
});

test('a review waits for the first seconds of pondering, and ends the rest', async () => {
  const during = new Queue();
  during.assess(GAME, 800);
  during.ponder(GAME, NEVER);
  expect(await during.work()).toEqual(['assess 0', 'ponder 4000', 'assess 800']);

  const after = new Queue();
  after.ponder(GAME, NEVER);
  await after.work(1);
  after.assess(GAME, 800);
  expect(await after.work()).toEqual(['ponder 4000', 'ponder 0', 'assess 800']);
});
