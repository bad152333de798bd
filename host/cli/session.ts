// Wires a table to everything that plays on it or shows it.

import type { Phrase } from '../base/phrase.ts';
import { type Color, DARK_FRAME, pixelsOf } from '../board/board.ts';
import { Controls } from '../controls/controls.ts';
import { Lights } from '../lights/lights.ts';
import { systemClock } from '../node/system-clock.ts';
import { threadedAnalyzer } from '../node/threads/threaded-analyzer.ts';
import { AnalyzingCoach } from '../opponent/coach.ts';
import { type Audience, Computer } from '../opponent/computer.ts';
import type { AttachedBoard } from '../session/board.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { Table } from '../table/table.ts';
import { GameScreen } from '../terminal/game-screen.ts';
import { LineView } from '../terminal/line-view.ts';
import { playLines } from '../terminal/lines.ts';
import type { Wall } from '../web/parts.ts';
import { english } from '../words/english.ts';
import type { Context } from './context.ts';
import type { WebFlags } from './flags.ts';

export interface SessionOptions {
  readonly flags: WebFlags;
  readonly table: Table;
  readonly attached: AttachedBoard;
  readonly boardInfo: BoardInfo;
  /** The other tables on the broker, if there is a broker. */
  readonly wall?: () => Wall;
  readonly endsWithInput: boolean;
}

export async function startSession(context: Context, options: SessionOptions): Promise<void> {
  const { lifetime, screen, json, notices, kind } = context;
  const { flags, table, attached, boardInfo, wall } = options;
  const { board, serial, emulated } = attached;
  const clock = systemClock;
  const say = (message: Phrase): void => notices.say(english(message));
  const analyzer = threadedAnalyzer(context.home, say);
  lifetime.onEnd(() => analyzer.stop());
  const coach = new AnalyzingCoach(analyzer);
  const controls = new Controls(table, clock, attached.controls, coach);
  lifetime.onEnd(() => controls.stop());
  const { lights, pixels } = lightUp(controls, attached);

  const setPace = (pace: number): void => {
    controls.pace = pace;
    context.keeper.keep({ pace });
    controls.changes.emit();
  };
  const parts = {
    table,
    controls,
    coach,
    board,
    boardInfo,
    link: serial,
    emulated,
    wall,
    pixels,
    setPace,
  };
  const web =
    flags.web === false
      ? undefined
      : await (await import('./companion.ts')).serveApp(context, flags, parts);

  const view = screen
    ? new GameScreen({
        screen,
        clock,
        table,
        controls,
        board,
        pixels,
        finger: emulated?.finger,
        quit: lifetime.end,
      })
    : new LineView({ table, board, json, output: process.stdout, messages: process.stderr });
  if (board) lifetime.start(board);
  lifetime.start(lights);
  lifetime.start(view);
  notices.deliverTo(view);

  if (!table.state.here) {
    const audience: Audience = {
      changes: controls.changes,
      get watching() {
        return Boolean(screen || wall || web?.open || (board && kind === 'board'));
      },
      get busy() {
        return controls.busy;
      },
    };
    lifetime.start(new Computer({ table, analyzer, audience, clock, say }));
  }
  if (screen) return;

  lifetime.onEnd(() => process.stdin.destroy());
  void playLines(process.stdin, table, coach, notices.say)
    .catch(() => {})
    .then(() => options.endsWithInput && lifetime.end());
}

/** Joins the board's presses to the controls, and the lights to the board. */
function lightUp(
  controls: Controls,
  { board, pixels }: AttachedBoard,
): { lights: Lights; pixels(): readonly Color[] } {
  const lights = new Lights(controls, systemClock, board);
  let frame = DARK_FRAME;
  lights.frames.subscribe((next) => {
    frame = next;
    board?.show(next);
  });
  board?.presses.subscribe((event) => controls.feel(event));
  board?.connections.subscribe(() => controls.release());
  return { lights, pixels: pixels ?? (() => pixelsOf(frame, board?.pixelsPerHollow ?? 1)) };
}
