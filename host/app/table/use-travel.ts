import { useEffect, useState } from 'preact/hooks';
import { realSeedsMidMove } from '../../controls/shown.ts';
import type { Seeds } from '../../engine/index.ts';
import { type Flight, stepAt, travelAt } from '../board/travel.ts';
import type { LiveView } from '../link/host-link.ts';
import { positionOf } from '../position.ts';
import { reducedMotion } from '../preferences.ts';

/** The seeds to show just now. While a move travels, it draws its component at every frame. */
export function useTravel({ state, interaction, offset }: LiveView): {
  seeds: Seeds;
  flights: readonly Flight[];
} {
  const { activity } = interaction;
  const [, setFrame] = useState(0);
  const playback = activity.type === 'sowing' ? activity.playback : undefined;
  useEffect(() => {
    if (!playback) return undefined;
    let request = requestAnimationFrame(function next(time) {
      setFrame(time);
      request = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(request);
  }, [playback]);

  if (playback)
    return (reducedMotion.value ? stepAt : travelAt)(playback, performance.now() + offset);
  return { seeds: realSeedsMidMove(interaction) ?? positionOf(state).seeds, flights: [] };
}
