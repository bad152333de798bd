import { expect, test } from 'vitest';
import { ChosenPort } from '../../../host/browser/serial/chosen-port.ts';
import { english } from '../../../host/words/english.ts';
import { FakeSerialPort, fakeSerial, portMemory } from '../../support/site/fake-serial.ts';

async function chosenAmong(...ports) {
  const serial = fakeSerial(...ports);
  const memory = portMemory();
  const chosen = new ChosenPort(serial, memory);
  await chosen.choose();
  return { serial, chosen, reloaded: () => new ChosenPort(serial, memory) };
}

test('a browser without Web Serial says which ones have it', async () => {
  const chosen = new ChosenPort(undefined, portMemory());
  expect(english(chosen.unavailable)).toMatch(/Chrome or Edge.*Firefox 151/);
  await expect(chosen.choose()).rejects.toFailWith('has no Web Serial');
  await expect(chosen.find()).rejects.toFailWith('has no Web Serial');
});

test.each([
  ['NotFoundError', "Not in the browser's list?"],
  ['SecurityError', 'not allowed to use serial ports'],
  ['UnknownError', 'could not list the serial ports (It failed.)'],
])(
  'a chooser that ends in a %s says what to do, and the last choice stands',
  async (name, words) => {
    const uno = new FakeSerialPort();
    const { serial, chosen } = await chosenAmong(uno);
    serial.answer = name;
    await expect(chosen.choose()).rejects.toFailWith(words);
    expect(await chosen.find()).toBe(uno);
  },
);

test('a double click opens one chooser', async () => {
  const serial = fakeSerial(new FakeSerialPort());
  const chosen = new ChosenPort(serial, portMemory());
  await Promise.all([chosen.choose(), chosen.choose()]);
  expect(serial.asked).toBe(1);
});

test.each([null, 'junk'])('with %s remembered, a granted port is left alone', async (text) => {
  const chosen = new ChosenPort(fakeSerial(new FakeSerialPort()), portMemory(text));
  await expect(chosen.find()).rejects.toFailWith('No board is chosen yet.');
});

test('the board is found again after an unplug and after a reload, and no other device is', async () => {
  const printer = new FakeSerialPort(0x0403, 0x6001);
  const { serial, chosen, reloaded } = await chosenAmong(new FakeSerialPort(), printer);
  serial.granted = [printer];
  await expect(chosen.find()).rejects.toFailWith('The board is unplugged.');
  await expect(reloaded().find()).rejects.toFailWith('The board is unplugged.');
  const back = new FakeSerialPort();
  serial.granted = [printer, back];
  expect(await chosen.find()).toBe(back);
  expect(await reloaded().find()).toBe(back);
});

test('a granted device with the same USB id is never taken for the board', async () => {
  const [uno, twin] = [new FakeSerialPort(), new FakeSerialPort()];
  const { serial, chosen, reloaded } = await chosenAmong(uno, twin);
  expect(await chosen.find()).toBe(uno);
  serial.granted = [twin];
  await expect(chosen.find()).rejects.toFailWith('choose it again');
  await expect(reloaded().find()).rejects.toFailWith('choose it again');
});

test('an unplugged CH340 must be chosen again, unless its grant turns out to last', async () => {
  const { serial, chosen } = await chosenAmong(new FakeSerialPort(0x1a86, 0x7523));
  serial.granted = [];
  await expect(chosen.find()).rejects.toFailWith('choose it again');
  serial.granted = [new FakeSerialPort(0x1a86, 0x7523)];
  expect(await chosen.find()).toBe(serial.granted[0]);
});

test('a port with no USB id serves until a reload', async () => {
  const builtIn = new FakeSerialPort(0);
  const { chosen, reloaded } = await chosenAmong(builtIn);
  expect(await chosen.find()).toBe(builtIn);
  await expect(reloaded().find()).rejects.toFailWith('choose it again');
});
