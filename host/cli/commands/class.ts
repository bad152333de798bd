import { setFlagsFromString } from 'node:v8';
import { TABLE_PATH, tablePageFor } from '../../features/classroom/class-link.ts';
import { classPolicy } from '../../features/classroom/class-policy.ts';
import { KeyFile } from '../../features/classroom/key-file.ts';
import { createBroker } from '../../node/mqtt/broker.ts';
import { PageHost } from '../../rpc/page-host.ts';
import { openSession } from '../../session/session.ts';
import { teachingOn } from '../../session/teaching.ts';
import { qrText } from '../../terminal/qr-text.ts';
import { type AppOptions, startAppServer } from '../app-server.ts';
import { type Context, runCommand } from '../context.ts';

export function runClass(flags: AppOptions): Promise<void> {
  // A class makes garbage all the time, and keeps little. Left to grow for that, the heap takes far more.
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=50');
  return runCommand({}, (context) => serveClass(context, flags));
}

async function serveClass(context: Context, options: AppOptions): Promise<void> {
  const { lifetime, platform, notices } = context;
  notices.sayMeanwhile(console.error);
  const keys = new KeyFile({ home: platform.home, say: context.say }, platform.randomBytes);
  const broker = await createBroker();
  const policy = classPolicy(keys, broker.bus, platform.clock);
  lifetime.onEnd(broker.close);
  const pages = new PageHost({ hosted: true, runsClass: true });
  lifetime.onEnd(() => pages.stop());

  const path = (): string => `${TABLE_PATH}/${keys.key}`;
  const link = (): string => server.address() + path();
  const renewLink = (): void => keys.renew();
  const session = await openSession(
    {
      role: {
        type: 'host',
        game: {},
        classPart: teachingOn(broker.bus, { link, renewLink }),
      },
      board: { kind: 'simulator', attached: false },
      defaults: { first: 'south' },
    },
    platform,
    context,
  );
  if (!session) return;
  session.openPages(pages);
  session.start();
  const server = await startAppServer(context, options, {
    pages,
    broker: (stream) => broker.accept(stream, policy),
    redirect: tablePageFor,
    kind: 'class',
    sitePath: `/${TABLE_PATH}`,
  });

  console.log(`${server.preface}Pupils scan this, or open ${link()}`);
  console.log(await qrText(link()));
  if (server.preface) console.log('Links from an earlier lesson will not work on this port.');
  server.shareOthers(path());
  if (!server.isExposed) console.log('Only this computer can open it. For tablets, add --lan.');
  console.log(`A physical board joins with: sowlight play --class ${link()}`);
  console.log(`The teacher's page, for you alone: ${server.address()}?token=${server.token}#/wall`);
  keys.renewals.subscribe(() => console.log(`The pupils' link is now ${link()}`));
}
