export { BrokerPanel } from './broker-panel.tsx';
export { resumeVisitOrGame } from './current-visit.ts';
export { JoinButton, JoinPage } from './join-page.tsx';
export { LobbyExit } from './lobby-exit.tsx';
export { VisitBar } from './visit-bar.tsx';
