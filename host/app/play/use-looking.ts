import { useRef, useState } from 'preact/hooks';
import type { Hollow } from '../../engine/index.ts';
import type { BoardViewProps } from '../board/board-view.tsx';

/** A finger that stays this long is looking, not playing. */
const HOLD_MS = 450;

/** The pit that is hovered over, held or focused, and the handlers that find that out. */
export function useLooking(tap: (hollow: Hollow) => void): {
  looking: Hollow | undefined;
  handlers: BoardViewProps['handlers'];
} {
  const [looking, setLooking] = useState<Hollow>();
  const touch = useRef({ timer: 0, held: false });
  const leave = (): void => {
    clearTimeout(touch.current.timer);
    setLooking(undefined);
  };
  const handlers: BoardViewProps['handlers'] = (hollow) => ({
    onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && setLooking(hollow),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setLooking(hollow),
    onPointerDown({ pointerType }) {
      touch.current.held = false;
      if (pointerType === 'mouse') return;
      touch.current.timer = window.setTimeout(() => {
        touch.current.held = true;
        setLooking(hollow);
      }, HOLD_MS);
    },
    onPointerLeave: leave,
    onPointerCancel: leave,
    onBlur: leave,
    onContextMenu: (event) => event.preventDefault(),
    onClick() {
      leave();
      if (!touch.current.held) tap(hollow);
      touch.current.held = false;
    },
  });
  return { looking, handlers };
}
