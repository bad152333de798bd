export { InviteButton, InviteSheet } from './invite-sheet.tsx';
export { SeatNote } from './seat-note.tsx';
