// The browser edition: the app, with its host in a worker.
import icon from '../app/public/icon.svg';
import { startApp } from '../app/start.tsx';
import { phrase } from '../base/phrase.ts';
import { ClassKeyPrompt, joinClass } from '../features/classroom/site/index.ts';
import { ExportAllButton } from '../features/games/site/index.ts';
import { JOIN_PATH } from '../features/invites/invite-link.ts';
import {
  BrokerPanel,
  JoinButton,
  JoinPage,
  LobbyExit,
  resumeVisitOrGame,
  VisitBar,
} from '../features/invites/site/index.ts';
import { LessonPlace } from '../features/lesson/site/index.ts';
import { BoardBar, ConnectOption, GuidePage } from '../features/setup/site/index.ts';
import { SITE_CATALOGUES } from '../words/site-catalogues.ts';
import { HostNotices } from './notices.tsx';
import { HomeScreenOffer } from './offline/home-screen.tsx';
import { askToPersist, persistAfterGame } from './offline/persistence.ts';
import { UpdateOffer, workOffline } from './offline/updates.tsx';
import { SERVED_AS } from './served.ts';
import { Stopped } from './stopped.tsx';
import { hostWorker } from './worker-client.ts';

const inClass = SERVED_AS === 'table';
if (inClass) joinClass();
else resumeVisitOrGame();
startApp({
  open: hostWorker.openChannel,
  catalogues: async (locale) => SITE_CATALOGUES[locale],
  screen: 'site',
  icon,
  starting: phrase('site-starting'),
  ...(!inClass && {
    extraPages: [
      { path: 'board', title: phrase('guide-title'), Component: GuidePage },
      { path: JOIN_PATH, title: phrase('join-title'), Component: JoinPage },
    ],
    brokerChoice: { BrokerPanel, JoinButton, brokerTrouble: hostWorker.brokerTrouble },
    OptionsTool: ConnectOption,
    MastheadTool: ({ path }) =>
      path === '' ? (
        <>
          <BoardBar />
          <VisitBar />
        </>
      ) : null,
  }),
  ShelfTools: ExportAllButton,
  onImported: askToPersist,
  noRoom: () => (hostWorker.storage.value === 'full' ? phrase('storage-full') : undefined),
  Footer: ({ path }) => (
    <footer>
      {path !== JOIN_PATH && <LobbyExit />}
      <ClassKeyPrompt />
      <HostNotices />
      <UpdateOffer />
      {!SERVED_AS && <HomeScreenOffer path={path} />}
      <Stopped />
      <LessonPlace />
    </footer>
  ),
});
persistAfterGame();
if (!SERVED_AS) void workOffline();
