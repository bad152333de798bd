// The one place where the parts are put together.

import { reasonOf } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Board, Color } from '../board/board.ts';
import { DARK_FRAME, pixelsOf } from '../board/board.ts';
import { Controls } from '../controls/controls.ts';
import { Lights } from '../lights/lights.ts';
import { AnalyzingCoach } from '../opponent/coach.ts';
import type { Audience } from '../opponent/computer.ts';
import { Computer } from '../opponent/computer.ts';
import { SavedGames } from '../store/saved-games.ts';
import { SettingsKeeper } from '../store/settings-keeper.ts';
import type { Coach } from '../table/coach.ts';
import type { Table } from '../table/table.ts';
import { PageHost } from '../web/page-host.ts';
import type { EmulatedBoard } from '../web/parts.ts';
import { attachBoard } from './board.ts';
import { boardInfoOf } from './board-info.ts';
import { hostTable } from './hosting.ts';
import type { Listing } from './opened-table.ts';
import type { SessionOptions } from './options.ts';
import type { Platform } from './platform.ts';
import type { Caller } from './surroundings.ts';
import { surroundingsOf } from './surroundings.ts';

/** A table with all that plays on it. Screens attach to it, and then it is started. */
export interface Session {
  readonly table: Table;
  readonly controls: Controls;
  readonly coach: Coach;
  readonly board: Board | undefined;
  readonly emulated: EmulatedBoard | undefined;
  readonly listing: Listing | undefined;
  /** What the LEDs show: for certain in the simulator, and otherwise what they were sent. */
  pixels(): readonly Color[];
  /** The host's side of the app. Call it once at most. */
  openPages(): PageHost;
  /** Looks for the board, lights it, and lets a computer play. Until then, nothing here moves. */
  start(): void;
}

/**
 * Rejects with a `Failure` if the options or the settings will not do. Gives nothing if the end
 * comes while it waits for another host's table.
 */
export async function openSession(
  options: SessionOptions,
  platform: Platform,
  caller: Caller,
): Promise<Session | undefined> {
  const surroundings = surroundingsOf(platform, caller);
  const { lifetime, say } = caller;
  const { clock, home } = platform;
  const { role } = options;
  const keeper = new SettingsKeeper(home, clock, say);
  lifetime.onEnd(() => keeper.stop());

  const attached = await attachBoard(options.board, surroundings);
  const { board, serial, simulator, emulated } = attached;
  const boardInfo = boardInfoOf(attached, (brightness) =>
    keeper.keep({ [`${options.board.kind} brightness`]: brightness }),
  );
  const opened =
    role.type === 'host'
      ? await hostTable(role, options, boardInfo, surroundings)
      : await (await import('./following.ts')).followTable(
          role,
          options.broker ?? {},
          surroundings,
        );
  if (!opened) return undefined;
  const { table, listing, wall } = opened;
  table.faults.subscribe((error) => say(phrase('part-failed', { why: reasonOf(error) })));

  const analyzer = platform.analyzer(say);
  lifetime.onEnd(() => analyzer.stop());
  const coach = new AnalyzingCoach(analyzer);
  const controls = new Controls(table, clock, attached.controls, coach);
  lifetime.onEnd(() => controls.stop());
  board?.presses.subscribe((event) => controls.feel(event));
  board?.connections.subscribe(() => controls.release());

  const lights = new Lights(controls, clock, board);
  let frame = DARK_FRAME;
  lights.frames.subscribe((next) => {
    frame = next;
    board?.show(next);
  });
  const pixels = (): readonly Color[] =>
    simulator?.pixels ?? pixelsOf(frame, board?.pixelsPerHollow ?? 1);

  let pages: PageHost | undefined;
  const audience: Audience = {
    changes: controls.changes,
    get watching() {
      return Boolean(options.onScreen || wall || pages?.open || (board && !emulated));
    },
    get busy() {
      return controls.busy;
    },
  };
  const setPace = (pace: number): void => {
    controls.pace = pace;
    keeper.keep({ pace });
    controls.changes.emit();
  };

  return {
    table,
    controls,
    coach,
    board,
    emulated,
    listing,
    pixels,
    openPages() {
      const games = new SavedGames(home);
      pages = new PageHost(
        {
          table,
          controls,
          coach,
          games,
          board,
          boardInfo,
          link: serial,
          emulated,
          wall,
          pixels,
          setPace,
        },
        clock,
      );
      lifetime.onEnd(() => pages?.stop());
      return pages;
    },
    start() {
      if (board) lifetime.start(board);
      lifetime.start(lights);
      if (role.type === 'host')
        lifetime.start(new Computer({ table, analyzer, audience, clock, say }));
    },
  };
}
