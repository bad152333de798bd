// The browser edition: the app, with its host in a worker.
import '../app/polyfills.ts';
import icon from '../app/public/icon.svg';
import { go } from '../app/route.ts';
import { startApp } from '../app/start.tsx';
import { phrase } from '../base/phrase.ts';
import { ClassKeyPrompt, joinClass } from '../features/classroom/site/class-key.tsx';
import { ArchiveButtons } from '../features/games/site/archive-buttons.tsx';
import { JOIN_PATH } from '../features/invites/invite-link.ts';
import { BrokerPanel } from '../features/invites/site/broker-panel.tsx';
import { brokerTrouble, currentVisit } from '../features/invites/site/current-visit.ts';
import { JoinButton, JoinPage } from '../features/invites/site/join-page.tsx';
import { LobbyExit } from '../features/invites/site/lobby-exit.tsx';
import { LessonPlace } from '../features/lesson/site/lesson-place.tsx';
import { WorkshopPage } from '../features/setup/site/workshop-page.tsx';
import { CATALOGUES } from '../words/catalogues.ts';
import { BoardBar } from './board-bar.tsx';
import { HostNotices } from './notices.tsx';
import { HomeScreenOffer } from './offline/home-screen.tsx';
import { PersistAfterGame } from './offline/persistence.ts';
import { UpdateOffer, workOffline } from './offline/updates.tsx';
import { switchToBoard } from './physical-board.ts';
import { SERVED_AS, servingBroker } from './served.ts';
import { Stopped } from './stopped.tsx';
import { describeSilence, SITE_WORDING } from './wording.ts';
import { hostWorker } from './worker-link.ts';

const inClass = SERVED_AS === 'table';
if (inClass) joinClass();
else switchToBoard();
// The link has lost all that follows its #, and a game of this browser's own would pass for the host's.
if (SERVED_AS === JOIN_PATH && !currentVisit.value && !location.hash) go(JOIN_PATH);
startApp({
  open: hostWorker.openChannel,
  catalogues: async (locale) => CATALOGUES[locale],
  icon,
  starting: phrase('site-starting'),
  standIns: {
    ...SITE_WORDING,
    'broker-silent': (values) => describeSilence(String(values?.url), SERVED_AS && servingBroker()),
  },
  ...(!inClass && {
    extraPages: [
      { path: 'board', title: phrase('guide-title'), Component: WorkshopPage },
      { path: JOIN_PATH, title: phrase('join-title'), Component: JoinPage },
    ],
    farAway: { BrokerPanel, JoinButton, brokerTrouble },
    MastheadTool: BoardBar,
  }),
  ShelfTools: ArchiveButtons,
  Footer: ({ path }) => (
    <footer>
      {path !== JOIN_PATH && <LobbyExit />}
      <ClassKeyPrompt />
      <HostNotices />
      <UpdateOffer />
      {!SERVED_AS && <HomeScreenOffer path={path} />}
      <PersistAfterGame />
      <Stopped />
      <LessonPlace />
    </footer>
  ),
});
if (!SERVED_AS) void workOffline();
