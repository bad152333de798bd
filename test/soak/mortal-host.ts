import { pageAt } from '../support/app/page.ts';
import { testPlatform, testSession } from '../support/session.ts';

/**
 * A session that is not yet started, with a page of the app. `clock` is a mortal one, and `broker`
 * gives the one that is in reach. When it is killed, no part of it is told.
 */
export async function mortalHost(options, { clock, disk, broker, ...platform }) {
  let socket: { destroy(): void } | undefined;
  const sockets = { socket: (wanted) => (socket = broker().socket(wanted)) };
  const session = await testSession(
    options,
    testPlatform({ ...platform, clock, home: disk.openFor(clock), broker: sockets }),
  );
  const page = await pageAt(session.openPages());
  const hangUp = () => socket?.destroy();
  const kill = () => {
    clock.kill();
    hangUp();
    disk.hostDied();
  };
  return { ...session, clock, page, hangUp, kill };
}
