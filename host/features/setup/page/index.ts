export { BoardSettingsButton } from './board-settings.tsx';
export { SetupNoticeSheet } from './setup-notice.tsx';
