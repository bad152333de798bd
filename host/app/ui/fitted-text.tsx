import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from './use-size.ts';
import './fitted-text.css';

/** Shares of the usual size of print, which the styles never take below 12 px. */
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

interface FittedTextProps {
  readonly class: string;
  readonly children: ComponentChildren;
}

/**
 * Words in a place of a fixed size, so that nothing round them moves as they change. Many words
 * get smaller print, and what the smallest cannot hold scrolls.
 */
export function FittedText({ class: name, children }: FittedTextProps): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useSize(place);
  useLayoutEffect(() => {
    const { current } = place;
    if (!current) return;
    const fits = SCALES.some((scale) => {
      current.style.setProperty('--fit', String(scale));
      return current.scrollHeight <= current.clientHeight;
    });
    if (fits) current.removeAttribute('tabindex');
    else current.tabIndex = 0;
  });
  return (
    <div ref={place} class={`fitted ${name}`}>
      {children}
    </div>
  );
}
