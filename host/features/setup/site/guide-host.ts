// The worker's side of the page.

import type { Lifetime } from '../../../base/lifetime.ts';
import type { Platform } from '../../../context/platform.ts';
import { BoardGuide } from '../guide/guide.ts';
import { Rehearsal } from '../guide/rehearsal.ts';
import type { FromGuide, GuidedBoard, ToGuide } from './messages.ts';

interface GuideHostParts {
  readonly platform: Platform;
  readonly lifetime: Lifetime;
  post(message: FromGuide): void;
  /** Hosts a game on that platform's physical board. */
  play(platform: Platform): void;
}

/** Starts the guide, and gives the function to hand the page's messages to. */
export function hostGuide(
  board: GuidedBoard,
  { platform, lifetime, post, play }: GuideHostParts,
): (message: ToGuide) => void {
  const rehearsal = board === 'rehearsal' ? new Rehearsal(platform) : undefined;
  const guide = new BoardGuide(rehearsal?.platform ?? platform);
  guide.changes.subscribe((view) => post({ type: 'guide-view', view }));
  lifetime.start(guide);
  if (rehearsal) {
    rehearsal.changes.subscribe((view) => post({ type: 'rehearsal-view', view }));
    // It stops before the guide, which would finish writing a firmware that nobody needs.
    lifetime.onEnd(() => rehearsal.stop());
  }
  let isPlaying = false;
  return (message) => {
    if (message.type === 'guide') guide.act(message.action);
    else if (message.type === 'rehearsal') rehearsal?.act(message.action);
    else if (rehearsal && !isPlaying) {
      isPlaying = true;
      void guide.stop().then(() => play(rehearsal.platform));
    }
  };
}
