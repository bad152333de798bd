import { useRef, useState } from 'preact/hooks';
import type { Hollow } from '../../engine/index.ts';
import type { BoardViewProps } from '../board/board-view.tsx';
import { useDoubleTaps } from '../ui/double-taps.ts';

/** A finger that stays this long is looking, not playing. */
const HOLD_MS = 450;

/**
 * The pit that is hovered over, held or focused, and the handlers that find that out. While
 * `throwing`, a pit counts as the finger lands: two touches that overlap make no click.
 */
export function usePreviewedPit(
  tap: (hollow: Hollow) => void,
  throwing: boolean,
): {
  previewed: Hollow | undefined;
  handlers: BoardViewProps['handlers'];
} {
  const [previewed, setPreviewed] = useState<Hollow>();
  const touch = useRef({ timer: 0, held: false });
  const isSecondTap = useDoubleTaps();
  const leave = (): void => {
    clearTimeout(touch.current.timer);
    setPreviewed(undefined);
  };
  const handlers: BoardViewProps['handlers'] = (hollow) => ({
    onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && setPreviewed(hollow),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setPreviewed(hollow),
    onPointerDown({ pointerType }) {
      touch.current.held = throwing;
      if (throwing) tap(hollow);
      if (throwing || pointerType === 'mouse') return;
      clearTimeout(touch.current.timer);
      touch.current.timer = window.setTimeout(() => {
        touch.current.held = true;
        setPreviewed(hollow);
      }, HOLD_MS);
    },
    onPointerLeave: leave,
    onPointerCancel: leave,
    onBlur: leave,
    onContextMenu: (event) => event.preventDefault(),
    onClick(click) {
      leave();
      if ((!touch.current.held || click.detail === 0) && !isSecondTap(hollow, click)) tap(hollow);
      touch.current.held = false;
    },
  });
  return { previewed, handlers };
}
