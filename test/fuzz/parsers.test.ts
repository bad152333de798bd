import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '../../host/base/errors.ts';
import { decodeLine, encodeLine, LineReader } from '../../host/board/serial/framing.ts';
import { parseMessage } from '../../host/board/serial/messages.ts';
import {
  formatPosition,
  formatRules,
  parseActions,
  parsePosition,
  parseRules,
  parseWrittenMoves,
  RULE_SETS,
} from '../../host/engine/index.ts';
import { parseBroker } from '../../host/mqtt/client/address.ts';
import { parseInvite } from '../../host/mqtt/invite.ts';
import { readlineSplitter } from '../../host/node/serial/readline-splitter.ts';
import { parseSettings, settingsTemplate } from '../../host/store/settings.ts';
import { liveState } from '../../host/table/live-state.ts';
import { parseOgn } from '../../host/table/ogn/read.ts';
import { formatOgn } from '../../host/table/ogn/write.ts';
import { formatRecord, parseRecord } from '../../host/table/record.ts';
import { decodeText, EncodingError } from '../../host/text/decode.ts';
import { explain } from '../../host/words/english.ts';
import { opened } from '../firmware/monitor.ts';
import { pageAt } from '../support/app/page.ts';
import { KEY, makeNetwork } from '../support/mqtt/two-hosts.ts';
import { makeBoardGame, makeTable } from '../support/table.ts';
import { mutated, mutatedJson, runs } from './mutations.ts';

const CONTROL = /[\p{Cc}\u202e]/u;
const house = {
  ...RULE_SETS.relay,
  name: 'Ours',
  seeds: { south: [1, 2, 3, 4, 5, 6], north: [6, 5, 4, 3, 2, 1] },
  pie: true,
};
const record = formatRecord({
  opening: makeTable({ rules: { pie: true } }).state,
  changes: [3, 6, 'swap', 2]
    .map((action) => ({ type: 'play', action }))
    .concat({ type: 'undo', plies: 1 }),
});
const ogn = readFileSync(new URL('../data/short-game.ogn', import.meta.url), 'utf8');

test.each([
  ['positions', parsePosition, formatPosition, ['4,4,0,5,5,0/5,5,5,5,4,4 2-0 north']],
  ['dashed positions', parsePosition, formatPosition, ['4-4-0-5-5-0-5-5-5-5-4-4-2-0-N']],
  ['written moves', parseWrittenMoves, undefined, ['1. CF+1 {so} swap 2. b! 3-6 25-10']],
  [
    '.ogn files',
    (text) => parseOgn(text).state,
    formatOgn,
    [
      ogn,
      '[FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-N"] [North "\\""] 1... f (1. a {b} (c)) F $1 ; a\n*',
    ],
  ],
  ['moves', parseActions, (actions) => actions.join(' '), ['3-6, swap 2']],
  [
    'rule files',
    parseRules,
    formatRules,
    [formatRules(house), 'based on: kalah # as usual\nseeds = 3'],
  ],
  ['records', parseRecord, formatRecord, [record]],
  ['settings', parseSettings, undefined, [settingsTemplate().replace(/^# (?=[a-z ]+:)/gm, '')]],
  ['invites', parseInvite, undefined, [`mqtt://broker:1883/invite1/k%C3%BCche/2/${KEY}`]],
  ['broker addresses', parseBroker, undefined, ['wss://ada:p%40ss@broker:443/mqtt?token=1']],
])(
  'damaged %s are read, or refused in one short and harmless line',
  (_, parse, format, samples) => {
    fc.assert(
      fc.property(mutated(...samples), (text) => {
        let value: unknown;
        try {
          value = parse(text);
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          expect(explain(error)).not.toMatch(CONTROL);
          expect(explain(error).length).toBeLessThan(1000);
          return;
        }
        if (format) expect(format(parse(format(value)))).toBe(format(value));
      }),
      runs(250),
    );
  },
);

test('any bytes decode to text, or are refused for their encoding', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        return decodeText(bytes).length <= bytes.length;
      } catch (error) {
        return error instanceof EncodingError;
      }
    }),
    runs(250),
  );
});

test("the host's line reader believes no junk, and nothing out of range under a right checksum", () => {
  const lines = mutated(
    'I sowlight 1 0.1.0',
    'U 01 11 84',
    'D 00 2',
    'O 01 4711',
    'S 02 FFF 0 0 1 2 3 4 5 6 7 8 9 10 11 12',
  );
  fc.assert(
    fc.property(lines, fc.uint8Array({ maxLength: 400 }), (text, junk) => {
      const heard = [];
      const splitter = new LineReader(readlineSplitter, (line) =>
        heard.push(parseMessage(decodeLine('<', line) ?? '')),
      );
      for (const bytes of [junk, `${encodeLine('<', text)}\n`, `${encodeLine('<', 'A 07')}\n`])
        splitter.write(Buffer.from(bytes));
      expect(heard.at(-1)).toEqual({ type: 'done', sequence: 7 });
      for (const { event } of heard.filter((message) => message?.type === 'event'))
        expect(event.input).toBeLessThan(12);
    }),
    runs(250),
  );
});

test("the firmware's line reader survives anything, within the current cap and without a restart", async () => {
  const board = await opened('L 1 100 350');
  const resets = [];
  board.sim.resets.subscribe((cause) => resets.push(cause));
  const lines = mutated(
    'L 02 00 FF8000 = = @9 FF8000/5/000020 000000 =',
    'P 03 00 @13 FFFFFF/16',
    'C 04 00 16 100 350',
    'O 01 7 H 12 70 350',
    'S 05 00',
  );
  await fc.assert(
    fc.asyncProperty(lines, fc.uint8Array({ maxLength: 200 }), async (text, junk) => {
      board.write(junk);
      board.send(text.slice(0, 300));
      await board.clock.run(60);
      expect(await board.ask('O 01 7 L 1 100 350')).toBe('O 01 7');
      const pixels = await board.draw(`L 02 00 FFFFFF${' ='.repeat(13)}`);
      expect(
        pixels.reduce((milliamps, pixel) => milliamps + 1 + (60 * (pixel & 0xff)) / 255, 0),
      ).toBeLessThanOrEqual(350);
    }),
    runs(40),
  );
  // A restart by the watchdog does not reset the chip, but it greets out of turn.
  expect([
    resets,
    board.sim.violations,
    board.heard.filter((line) => line.startsWith('damaged')),
  ]).toEqual([[], [], []]);
});

test('damaged MQTT messages crash neither a host nor a watcher, and show no control characters', async () => {
  const sample = makeNetwork({ rules: house });
  await sample.send(sample.table, 1);
  const moment = { game: sample.table.state.id, revision: 0 };
  const states = mutatedJson(JSON.parse(sample.broker.retained.get('sowlight/t/state')));
  const commands = mutatedJson(
    { type: 'move', pit: 1, id: 'a', ...moment },
    { type: 'new', rules: house, ...moment },
    { type: 'brightness', value: 50 },
  );
  await fc.assert(
    fc.asyncProperty(states, commands, async (state, command) => {
      const net = makeNetwork({ control: true });
      const watcher = net.startWatcher();
      net.broker.publish('sowlight/t/command', command);
      await net.clock.run(5);
      expect(net.broker.sent('reply')).toHaveLength(1);
      net.broker.publish('sowlight/t/state', state);
      net.clock.advance(1);
      const { seats, rules } = liveState(watcher.table.state, 'none');
      expect(seats.south.name + seats.north.name + rules.name).not.toMatch(CONTROL);
    }),
    runs(120),
  );
});

function jsonOrNothing(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

test('damaged WebSocket messages are carried out or refused with a reason', async () => {
  const seen = { id: makeTable().state.id, revision: 0 };
  const seat = { name: 'Ada', kind: 'human' };
  const game = {
    rules: house,
    first: 'rps',
    position: '1,1,1,1,1,1/1,1,1,1,1,1 0-0 south',
    seats: { south: seat, north: seat },
  };
  const requests = mutatedJson(
    { type: 'play.tap', hollow: 2, seen },
    { type: 'play.new', game, seen },
    { type: 'play.command', command: 'undo', seen },
  );
  await fc.assert(
    fc.asyncProperty(requests, async (text) => {
      const game = await makeBoardGame({ lit: false });
      const { table } = game;
      const pages = game.openPages();
      (await pageAt(pages)).sendText(text);
      const request = jsonOrNothing(text);
      const { reason } = request ? await (await pageAt(pages)).ask(request) : {};
      // Any other error is passed on word for word.
      expect(reason?.code).not.toBe('verbatim');
      // Whatever was accepted must be fit to save.
      const opening = { ...table.state, revision: 0 };
      expect(parseRecord(formatRecord({ opening, changes: [] })).state.startSeats).toEqual(
        table.state.startSeats,
      );
    }),
    runs(250),
  );
});
