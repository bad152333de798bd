import { type Command, InvalidArgumentError, Option } from 'commander';
import { FLAWS_HELP, parseFlaws } from '../../sim/flaws.ts';
import type { BoardOptions } from '../board-setup/board-options.ts';
import { MAX_SEEDS, MIN_SEEDS, parsePosition, RULE_SET_NAMES } from '../engine/index.ts';
import type { GameOptions, RuleOptions } from '../resume/game-options.ts';
import type { Setting } from '../store/setting.ts';
import { BOARD_SETTINGS, SETTINGS } from '../store/settings-keys.ts';
import { FIRSTS } from '../table/table.ts';
import { numberParser, type Parser } from '../text/parsers.ts';
import { explain } from '../words/english.ts';

export const PORT_HELP = 'the serial port, like /dev/ttyUSB0 or COM3';

// No flag has a default here: one that is left out comes from the settings.

export interface RuleFlags extends RuleOptions {
  readonly rules?: string;
}

export type GameFlags = GameOptions & RuleFlags;

export interface BoardFlags extends Omit<BoardOptions, 'kind' | 'attached' | 'offered' | 'store'> {
  readonly sim?: boolean;
}

export interface BrokerFlags {
  /** Left as it was typed, since commander would repeat a wrong value, password and all. */
  readonly mqtt?: string;
  readonly mqttCa?: string;
  readonly mqttCert?: string;
  readonly mqttKey?: string;
}

export interface WebFlags {
  readonly web?: number | false;
  readonly lan?: boolean;
  readonly publicAddress?: string | false;
}

export interface MirrorFlags extends BrokerFlags, WebFlags {
  readonly table?: string;
  readonly mqttControl?: boolean;
  readonly homeAssistant?: boolean;
  readonly discoveryPrefix?: string;
  /** The pupils' link. */
  readonly class?: string;
}

export interface OutputFlags {
  readonly json?: boolean;
}

export function addRuleFlags(command: Command): void {
  command
    .optionsGroup('Game:')
    .option('--rules <name|file>', `${RULE_SET_NAMES.join(', ')}, or a rule file (default: kalah)`)
    .option(
      '--seeds <n>',
      `seeds in each pit, ${MIN_SEEDS} to ${MAX_SEEDS} (default: 4)`,
      parsedBy(SETTINGS.seeds.read),
    )
    .option(
      '--position <p>',
      'start from a position, like "4,4,4,4,4,4/4,4,4,4,4,4 0-0 south"',
      parsedBy(parsePosition),
    )
    .option('--pie', 'the second player may swap sides after the first turn')
    .option('--no-pie', 'no swap, whatever the settings or the rule file say')
    .option('--majority', 'end as soon as a store holds more than half of the seeds')
    .option('--no-majority', 'play to the end, whatever they say');
}

export function addGameFlags(command: Command): void {
  addRuleFlags(command);
  command.option(
    '--first <how>',
    `who starts: ${FIRSTS.join(', ')} (default: random)`,
    parsedBy(SETTINGS.first.read),
  );
  command.addOption(settingFlag('--south <player>', SETTINGS.south));
  command.addOption(settingFlag('--north <player>', SETTINGS.north));
  command.option('--new', 'start a new game, and keep the unfinished one');
}

export function addBoardFlags(command: Command): void {
  command.optionsGroup('Board:');
  command.addOption(settingFlag('--pieces <kind>', BOARD_SETTINGS.pieces));
  addStripFlags(command);
  command.addOption(settingFlag('--polarity <level>', BOARD_SETTINGS.polarity));
  command.addOption(settingFlag('--brightness <percent>', BOARD_SETTINGS.brightness));
  command.addOption(settingFlag('--current-cap <mA>', BOARD_SETTINGS['current cap']));
  command.addOption(settingFlag('--pace <percent>', SETTINGS.pace));
}

export function addStripFlags(command: Command): void {
  command.addOption(settingFlag('--pixels <n>', BOARD_SETTINGS.pixels));
  command.addOption(settingFlag('--skipped-pixels <n>', BOARD_SETTINGS['skipped pixels']));
}

export function addFlawsFlag(command: Command): void {
  command.option(
    '--flaws <list>',
    `miswire or break the simulated board: ${FLAWS_HELP}`,
    parsedBy(parseFlaws),
  );
}

/** For a command that can work on either board. */
export function addBoardChoice(command: Command): void {
  command
    .optionsGroup('Board:')
    .option('--port <path>', PORT_HELP)
    .addOption(new Option('--sim', 'use the simulated board').conflicts('port'));
}

export function addFirmataFlags(command: Command): void {
  command
    .addOption(settingFlag('--firmata <chip>', SETTINGS.firmata).conflicts('sim'))
    .option('--no-firmata', "it runs Sowlight's firmware, whatever the settings say");
}

export function addBrokerFlags(command: Command): void {
  command
    .optionsGroup('MQTT:')
    .option('--mqtt <url>', "a broker's mqtt://, mqtts://, ws:// or wss:// address, or embedded")
    .option('--mqtt-ca <file>', SETTINGS['mqtt ca'].about)
    .option('--mqtt-cert <file>', SETTINGS['mqtt cert'].about)
    .option('--mqtt-key <file>', SETTINGS['mqtt key'].about);
}

export function addWebFlags(command: Command, { needed = false } = {}): void {
  command
    .optionsGroup('App:')
    .option(
      '--web <port>',
      'serve the app on this port (default: 4848, or the next that is free)',
      parsedBy(numberParser(0, 65_535)),
    );
  if (!needed) command.option('--no-web', 'serve no app');
  command
    .option('--lan', 'let other devices reach the app, and an embedded broker')
    .option('--no-lan', 'do not, whatever the settings say')
    .addOption(settingFlag('--public-address <url>', SETTINGS['public address']))
    .option('--no-public-address', 'there is no proxy, whatever the settings say');
}

export function addTableFlag(command: Command): void {
  command.option('--table <name>', "the table's name on the broker", parsedBy(SETTINGS.table.read));
}

export function addMirrorFlags(command: Command): void {
  addBrokerFlags(command);
  addTableFlag(command);
  command
    .option('--mqtt-control', 'obey commands from anyone on the broker')
    .option('--no-mqtt-control', 'obey none, whatever the settings say')
    .option('--home-assistant', 'announce the table to Home Assistant')
    .option('--no-home-assistant', 'do not, whatever the settings say');
  addDiscoveryFlag(command);
  command.addOption(
    new Option(
      '--class <link>',
      "be a table of the class with this pupils' link, and obey its teacher",
    ).conflicts([
      'mqtt',
      'mqttCa',
      'mqttCert',
      'mqttKey',
      'mqttControl',
      'homeAssistant',
      'discoveryPrefix',
    ]),
  );
}

export function addDiscoveryFlag(command: Command): void {
  command.addOption(settingFlag('--discovery-prefix <topic>', SETTINGS['discovery prefix']));
}

/** A flag that overrides a setting, with that setting's help and its checks. */
export function settingFlag(flag: string, setting: Setting<unknown>): Option {
  const { about, fallback, read } = setting;
  const isStored = Object.values<Setting<unknown>>(BOARD_SETTINGS).includes(setting);
  const usual = `${isStored ? "the board's own, or " : ''}${fallback}`;
  const help = fallback === undefined ? about : `${about} (default: ${usual})`;
  return new Option(flag, help).argParser(parsedBy(read));
}

export function addOutputFlags(command: Command): void {
  command
    .optionsGroup('Output:')
    .option('--json', 'print one JSON object a line, and nothing else');
}

/** A reader for a flag's value. Commander puts the flag's name before its errors. */
export function parsedBy<T>(read: Parser<T>): Parser<T> {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw new InvalidArgumentError(explain(error));
    }
  };
}
