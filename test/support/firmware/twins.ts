// One game on the firmware alone and on the host's controls and lights, under the same hands.
import { expect } from 'vitest';
import { verbatim } from '../../../host/base/phrase.ts';
import { inputOfLight, pixelsOf } from '../../../host/board/board.ts';
import { DEFAULT_WIRING } from '../../../host/board/wiring.ts';
import { Controls } from '../../../host/controls/controls.ts';
import { DEFAULT_CONTROL_SETTINGS } from '../../../host/controls/settings.ts';
import { entriesToCopy } from '../../../host/eeprom/copy.ts';
import { actionOf, legalPits, parsePosition, RULE_SETS } from '../../../host/engine/index.ts';
import { Lights } from '../../../host/lights/lights.ts';
import { testPlatform, testSession } from '../session.ts';
import { hollowNamed } from '../table.ts';
import { boardAlone } from './alone.ts';
import { eepromWith } from './eeprom.ts';

const MISWIRED = {
  inputOrder: [3, 7, 0, 11, 5, 9, 1, 6, 10, 2, 8, 4],
  lightOrder: [13, 2, 9, 0, 6, 11, 4, 7, 1, 12, 5, 10, 3, 8],
  colorOrder: 'brg',
  skippedPixels: 2,
  brightness: 100,
  maxMilliamps: 9000,
};
const SAMPLE_MS = 70;
/** A resting frame is drawn only every 40 ms, and an idle emulator runs 20 ms behind its clock. */
const SKEW_MS = 80;
/** Of 255. The firmware's levels are bytes, and its curves tables. */
const TOLERANCE = 8;

/** About what the firmware takes over a hint with one legal move. */
const THINKING_MS = 40;

const channelsOf = (color) => [color >> 16, (color >> 8) & 0xff, color & 0xff];

/** `rules` has what differs from `kalah`. The coach advises the first legal pit. */
export async function twins({ pieces, pixels, rules, position }) {
  const platform = testPlatform();
  const { clock } = platform;
  const game = {
    rules: { ...RULE_SETS.kalah, ...rules },
    position: parsePosition(position),
    first: 'south',
  };
  const { table } = await testSession({ role: { type: 'host', game } }, platform);
  const wiring = { ...DEFAULT_WIRING, ...MISWIRED, pixelsPerHollow: pixels };
  const log = entriesToCopy(table.state, undefined, {
    miswired: false,
    pieces,
    storedPieces: pieces,
  });
  const board = boardAlone({ wiring, eeprom: eepromWith({ setup: { wiring, pieces }, log }) });

  const dimmer = { brightness: 100, setBrightness: (percent) => (dimmer.brightness = percent) };
  const hint = ({ position, rules }) =>
    new Promise((resolve) =>
      clock.after(THINKING_MS, () =>
        resolve({ action: legalPits(position, rules)[0], advice: verbatim('') }),
      ),
    );
  const controls = new Controls(
    table,
    clock,
    { ...DEFAULT_CONTROL_SETTINGS, pieces },
    { coach: { hint }, ruleSets: () => [], dimmer },
  );
  const lights = new Lights(controls, clock, { pixelsPerHollow: pixels });
  const frames = [];
  lights.frames.subscribe((frame) =>
    frames.push({ at: clock.now(), frame, brightness: dimmer.brightness }),
  );
  lights.start();
  /** More often than the lights would, so that the brief peak of a wave is among the frames. */
  async function drawFor(ms) {
    for (let left = ms; left > 0; left -= 10) {
      await clock.run(Math.min(left, 10));
      lights.stop();
      lights.start();
    }
  }

  const shown = new Set();
  const samples = [];
  let [comparing, doing] = [false, ''];
  async function wait(ms) {
    for (let left = ms; left > 0; left -= SAMPLE_MS) {
      board.wait(Math.min(left, SAMPLE_MS));
      await drawFor(Math.min(left, SAMPLE_MS));
      const { activity, asleep } = controls.scene.interaction;
      const { game } = table.state;
      // Who starts is meant to differ: alone, both rows are lit until one is tapped.
      const undecided =
        table.state.id !== firstId && table.state.revision === 0 && activity.type === 'resting';
      if (!comparing || undecided) continue;
      shown.add(
        asleep ? 'asleep' : activity.type === 'menu' ? `menu ${activity.page}` : activity.type,
      );
      // Alone there is neither `master` nor Oware.
      const unlike = activity.choices?.find(({ label }) =>
        ['menu-master', 'set-oware'].includes(label.code),
      )?.hollow;
      samples.push({
        at: clock.now(),
        seen: board.sim.pixels,
        unlike,
        what: `${doing}, ${activity.type}, ply ${game.plies.length}`,
      });
    }
  }
  const firstId = table.state.id;

  function differences() {
    return samples.flatMap(({ at, seen, unlike, what }) => {
      const from = frames.findLastIndex((each) => each.at <= at - SKEW_MS);
      const near = frames
        .slice(Math.max(0, from), frames.findLastIndex((each) => each.at <= at + SKEW_MS) + 1)
        .map(({ frame, brightness }) =>
          pixelsOf(frame, pixels).map((color) =>
            channelsOf(color).map((value) => (value * brightness) / 100),
          ),
        );
      const wrong = seen.flatMap((color, pixel) => {
        const hollow = Math.floor(pixel / pixels);
        const isOff = channelsOf(color).some((value, channel) => {
          const hosts = near.map((each) => each[pixel][channel]);
          return value < Math.min(...hosts) - TOLERANCE || value > Math.max(...hosts) + TOLERANCE;
        });
        return isOff && hollow !== unlike
          ? [
              `${what}, at ${at} ms: hollow ${hollow} is ${channelsOf(color)} alone and ${near[near.length >> 1][pixel]} on the host`,
            ]
          : [];
      });
      return wrong.slice(0, 1);
    });
  }

  function press(names, ms) {
    const inputs = names.split('+').map((name) => inputOfLight(hollowNamed(name)));
    for (const [finger, input] of inputs.entries()) {
      // Of two that come up at one instant, the wiring would say which is first.
      const heldMs = ms + 20 * finger;
      board.sim.tap(input, heldMs);
      controls.handlePit({ type: 'down', input });
      clock.after(heldMs, () => controls.handlePit({ type: 'up', input, heldMs }));
    }
  }

  return {
    table,
    /** What the host was showing at some time when the two were compared. */
    shown,
    /** Lets time pass without looking. */
    async skip(ms) {
      board.wait(ms);
      await clock.run(ms);
    },
    /**
     * Plays a script: "S3" taps, "S1+S2" is a gesture, "S3:1500" presses for so many ms, and a number
     * waits. "S3&" goes on while the pit is down. The two are compared from its first press's end.
     */
    async play(script) {
      for (const word of script.split(/\s+/)) {
        if (/^\d/.test(word)) {
          await wait(Number(word));
          continue;
        }
        doing = word;
        const [names, given] = word.replace('&', '').split(':');
        const ms = Number(given ?? (names.includes('+') ? 1300 : 70));
        press(names, ms);
        if (word.endsWith('&')) continue;
        // A whole game takes a while to be written to the EEPROM.
        await wait(ms + (names.includes('+') ? 490 : 210));
        comparing = true;
        const [alone, hosted] = [board.game(), table.state.game];
        expect([word, alone.moves, alone.position.seeds]).toEqual([
          word,
          hosted.plies.map(actionOf),
          hosted.position.seeds,
        ]);
        expect({ ...alone.rules, name: '' }).toEqual({ ...hosted.rules, name: '' });
      }
      // The last samples need the host's frames from just after them.
      await this.skip(SKEW_MS);
      expect(differences().slice(0, 12)).toEqual([]);
      expect(board.sim.violations).toEqual([]);
    },
  };
}
