import { expect, test } from 'vitest';
import { Emitter } from '../../host/base/emitter.ts';
import { GameScreen } from '../../host/terminal/game-screen.ts';
import { makeBoardGame } from '../support/table.ts';

test('an invite and a QR code each get the screen, and then the game does', async () => {
  const { clock, table, controls } = await makeBoardGame({ lit: false });
  let shown = '';
  const showText = (text) => {
    shown = text;
  };
  const screen = {
    keys: new Emitter(),
    fits: true,
    open() {},
    showText,
    show: () => showText('the board'),
  };
  const view = new GameScreen({
    screen,
    clock,
    table,
    controls,
    finger: () => undefined,
    pixels: () => new Array(14).fill(0),
  });
  view.start();
  view.share({ title: 'Invite:', text: 'sowlight join', urgent: true });
  view.share({ title: 'Scan:', text: '##\n##', urgent: true });
  const pages = [1, 2, 3].map(() => {
    clock.advance(100);
    screen.keys.emit('space');
    return shown.split('\n\n')[0];
  });
  expect(pages).toEqual(['Invite:\nsowlight join', 'Scan:\n##\n##', 'the board']);
});
