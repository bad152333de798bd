export { ArchiveButtons, ExportAllButton } from './archive-buttons.tsx';
