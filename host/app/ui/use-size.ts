import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Tells the styles an element's size, since Safari 15 has no container units. */
export function roomStyle({ width, height }: Size): Record<string, string> {
  return { '--room-width': `${width}px`, '--room-height': `${height}px` };
}

/** An element's size in pixels, known before it is first painted. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return undefined;
    const measure = (): void => {
      setWidth(current.offsetWidth);
      setHeight(current.offsetHeight);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(current);
    return () => observer.disconnect();
  }, []);
  return { width, height };
}
