import type { ButtonHTMLAttributes } from 'preact';
import type { BoardViewProps } from '../board/board-view.tsx';
import { host } from '../link/host.ts';

/** With the board on a charger, a pit is down for as long as a finger is, so holds and gestures are real. */
export const pinHandlers: BoardViewProps['handlers'] = (hollow) => ({
  ...heldByPointer((down) => void host.tell('simulator.touch', { hollow, down })),
  // From a keyboard or a screen reader.
  onClick: ({ detail }) => detail === 0 && host.tell('simulator.press', { hollows: [hollow] }),
});

export function heldByPointer(
  touch: (down: boolean) => void,
): ButtonHTMLAttributes<HTMLButtonElement> {
  const lift = (): void => touch(false);
  return {
    onPointerDown({ currentTarget, pointerId }) {
      currentTarget.setPointerCapture(pointerId);
      touch(true);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onContextMenu: (event) => event.preventDefault(),
  };
}
