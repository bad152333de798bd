import { phrase } from '../../../base/phrase.ts';
import type { ModeRunner } from '../../../site/mode-runner.ts';
import { BoardGuide } from '../guide/guide.ts';
import type { GuideView } from '../guide/guide-view.ts';
import { type PracticeView, Rehearsal } from '../guide/rehearsal.ts';

/** `simulator` is the practice board of a rehearsal. */
export type GuidedBoard = 'physical' | 'simulator';

/** What the guide's page offers. */
export interface GuideScreen {
  showGuide(view: GuideView): void;
  showPracticeBoard(view: PracticeView): void;
}

/** What the worker offers. All but the guide's own actions are there only in a rehearsal. */
export type GuideCalls = BoardGuide['actions'] & Rehearsal['actions'] & { play(): Promise<void> };

/** Runs the guide, on the physical board or on a practice board. */
export const GUIDE_MODE: ModeRunner<{ readonly board: GuidedBoard }> = {
  hosted: true,
  start({ board }, { platform, lifetime, explain, openTable, connect }) {
    // The app shows this only after the user has left the guide's page.
    explain(phrase('guide-letting-go'));
    const rehearsal = board === 'simulator' ? new Rehearsal(platform) : undefined;
    const guide = new BoardGuide(rehearsal?.platform ?? platform);
    const play = async (): Promise<void> => {
      await guide.stop();
      await openTable(
        {
          role: { type: 'host', game: {}, choosesBroker: true },
          board: { kind: 'board', attached: true, firmata: false },
        },
        { platform: rehearsal?.platform },
      );
    };
    let playing: Promise<void> | undefined;
    const screen = connect<GuideScreen>({
      ...guide.actions,
      ...(rehearsal && { ...rehearsal.actions, play: () => (playing ??= play()) }),
    } satisfies Partial<GuideCalls>);
    guide.changes.subscribe(screen.showGuide.asEvent);
    lifetime.start(guide);
    if (!rehearsal) return;
    rehearsal.changes.subscribe(screen.showPracticeBoard.asEvent);
    // It stops before the guide, which would otherwise finish writing a firmware that nobody needs.
    lifetime.onEnd(() => rehearsal.stop());
  },
};
