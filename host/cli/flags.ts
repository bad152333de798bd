import { type Command, Option } from 'commander';
import { FLAWS_HELP, parseFlaws } from '../../sim/flaws.ts';
import type { BoardOptions } from '../board-setup/board-options.ts';
import { MAX_SEEDS, MIN_SEEDS, parsePosition, RULE_SET_NAMES } from '../engine/index.ts';
import type { GameOptions, RuleOptions } from '../resume/game-options.ts';
import type { Setting } from '../store/setting.ts';
import { BOARD_SETTINGS, SETTINGS } from '../store/settings-keys.ts';
import { FIRSTS } from '../table/table.ts';
import { numberParser } from '../text/parsers.ts';
import { parsedBy } from './values.ts';

export const PORT_HELP = 'the serial port, like /dev/ttyUSB0 or COM3';

// No flag has a default here: one that is left out comes from the settings.

export interface RuleFlags extends RuleOptions {
  readonly rules?: string;
}

export type GameFlags = GameOptions & RuleFlags;

export interface BoardFlags extends Omit<BoardOptions, 'kind' | 'attached' | 'offered'> {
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
  addSettingFlag(command, '--south <player>', SETTINGS.south);
  addSettingFlag(command, '--north <player>', SETTINGS.north);
  command.option('--new', 'start a new game, and keep the unfinished one');
}

export function addBoardFlags(command: Command): void {
  command.optionsGroup('Board:');
  addSettingFlag(command, '--pieces <kind>', BOARD_SETTINGS.pieces);
  addStripFlags(command);
  addSettingFlag(command, '--polarity <level>', BOARD_SETTINGS.polarity);
  addSettingFlag(command, '--brightness <percent>', BOARD_SETTINGS.brightness);
  addSettingFlag(command, '--pace <percent>', SETTINGS.pace);
}

export function addStripFlags(command: Command): void {
  addSettingFlag(command, '--pixels <n>', BOARD_SETTINGS.pixels);
  addSettingFlag(command, '--skipped-pixels <n>', BOARD_SETTINGS['skipped pixels']);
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
    .addOption(
      new Option('--firmata <chip>', SETTINGS.firmata.about)
        .argParser(parsedBy(SETTINGS.firmata.read))
        .conflicts('sim'),
    )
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
    .option(
      '--public-address <url>',
      SETTINGS['public address'].about,
      parsedBy(SETTINGS['public address'].read),
    )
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
  addSettingFlag(command, '--discovery-prefix <topic>', SETTINGS['discovery prefix']);
}

export function addSettingFlag(command: Command, flag: string, setting: Setting<unknown>): void {
  const stored = Object.values<Setting<unknown>>(BOARD_SETTINGS).includes(setting)
    ? "the board's own, or "
    : '';
  command.option(
    flag,
    `${setting.about} (default: ${stored}${setting.fallback})`,
    parsedBy(setting.read),
  );
}

export function addOutputFlags(command: Command): void {
  command
    .optionsGroup('Output:')
    .option('--json', 'print one JSON object a line, and nothing else');
}
