// Flags become a session's options here, and nowhere else.

import { InputError } from '../base/errors.ts';
import type { BoardOptions } from '../board-setup/board-options.ts';
import { brokerOfClass } from '../features/classroom/class-link.ts';
import type { BrokerOptions } from '../mqtt/client/broker-options.ts';
import { workingFolder } from '../node/files/read.ts';
import { setupFrom } from '../resume/game-setup.ts';
import type { RemoteRole, SessionOptions } from '../session/options.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import type { Setup } from '../table/table.ts';
import type { AppOptions } from './app-server.ts';
import type { BoardFlags, BrokerFlags, GameFlags, MirrorFlags, WebFlags } from './flags.ts';

export function hostOptions(flags: GameFlags & MirrorFlags, board: BoardOptions): SessionOptions {
  const { rules, seeds, position, pie, majority, first, south, north } = flags;
  const { table, mqttControl: control, homeAssistant, discoveryPrefix, lan } = flags;
  return {
    role: {
      type: 'host',
      game: { rules, seeds, position, pie, majority, first, south, north, new: flags.new },
      mirror: { table, control, homeAssistant, discoveryPrefix, lan },
      ...(flags.class !== undefined && {
        classPart: { type: 'pupil', url: brokerOfClass(flags.class), title: table },
      }),
    },
    board,
    broker: brokerOptions(flags),
  };
}

/** These use a board only if one is asked for. */
export function remoteOptions(flags: BoardFlags & BrokerFlags, role: RemoteRole): SessionOptions {
  const attached = flags.sim || flags.port !== undefined || flags.firmata !== undefined;
  return { role, board: boardOptions(flags, attached), broker: brokerOptions(flags) };
}

export function boardOptions(flags: BoardFlags, attached = true): BoardOptions {
  return { ...flags, kind: flags.sim ? 'simulator' : 'board', attached };
}

export function brokerOptions({ mqtt, mqttCa, mqttCert, mqttKey }: BrokerFlags): BrokerOptions {
  const { SOWLIGHT_MQTT_USERNAME: username, SOWLIGHT_MQTT_PASSWORD: password } = process.env;
  return {
    address: mqtt,
    ca: mqttCa,
    cert: mqttCert,
    key: mqttKey,
    keyPassword: process.env.SOWLIGHT_MQTT_KEY_PASSWORD,
    username: username || undefined,
    password,
  };
}

/** Nothing if no app is to be served. */
export function appOptions({ web, lan, publicAddress }: WebFlags): AppOptions | undefined {
  if (web !== false) return { web, lan, publicAddress };
  if (publicAddress) throw new InputError('--public-address is for the app. Leave out --no-web.');
  return undefined;
}

/** For a command that plays no game: the settings have no say. */
export function setupOfFlags(flags: GameFlags): Setup {
  return setupFrom(flags, DEFAULT_SETTINGS, { files: workingFolder, home: workingFolder });
}
