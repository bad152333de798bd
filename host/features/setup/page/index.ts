export { SetupNoticeSheet } from './setup-notice.tsx';
