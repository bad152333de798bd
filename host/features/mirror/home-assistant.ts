// Home Assistant's device discovery. Its entities use the table's own topics, through Jinja templates.
import { Throttle } from '../../base/budget.ts';
import type { Cancel, Clock } from '../../base/clock.ts';
import { SIDES } from '../../engine/index.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { RetainedTopic } from '../../mqtt/retained-topic.ts';
import type { SameNameHosts } from '../../mqtt/same-name-hosts.ts';
import { DEFAULT_DISCOVERY_PREFIX, topicOf } from '../../mqtt/topics.ts';

interface Device {
  /** The table's name on the broker. */
  readonly name: string;
  /** What Home Assistant's discovery topics start with. */
  readonly prefix: string;
  /** The table obeys commands from the broker. */
  readonly control: boolean;
  /** It has a board whose brightness can be set. */
  readonly dimmable: boolean;
}

interface Entity {
  readonly platform: string;
  readonly [option: string]: unknown;
}

/** Keeps a table known to Home Assistant, whichever of the two, or the broker, starts last. */
export class HomeAssistant {
  readonly #bus: Bus;
  readonly #device: Device;
  readonly #sameNameHosts: SameNameHosts | undefined;
  readonly #answers: Throttle;
  #subscriptions: Cancel[] = [];

  constructor(bus: Bus, clock: Clock, device: Device, sameNameHosts?: SameNameHosts) {
    this.#bus = bus;
    this.#sameNameHosts = sameNameHosts;
    this.#device = device;
    this.#answers = new Throttle(clock, 1);
  }

  start(): void {
    const bus = this.#bus;
    const { name, prefix } = this.#device;
    const payloads = discoveriesOf(this.#device).map((discovery) => JSON.stringify(discovery));
    const discovery = new RetainedTopic(bus, discoveryTopicOf(name, prefix));
    const announce = (): void => {
      for (const payload of payloads) discovery.publish(payload);
    };
    const answer = (): void => {
      if (this.#subscriptions.length > 0) this.#answers.run(announce);
    };
    this.#subscriptions = [bus.connections.subscribe(announce), bus.drains.subscribe(announce)];
    if (this.#sameNameHosts)
      this.#subscriptions.push(this.#sameNameHosts.departures.subscribe(answer));
    discovery.whenOverwritten(() => this.#sameNameHosts?.present || answer());
    // Its birth topic is a setting of its own, which does not follow the prefix unless it is made to.
    for (const root of new Set([DEFAULT_DISCOVERY_PREFIX, prefix])) {
      bus.subscribe(`${root}/status`, ({ payload, retained }) => {
        // A retained status comes with a connection, which has been announced already.
        if (payload === 'online' && !retained) answer();
      });
    }
    announce();
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#answers.stop();
  }
}

export function discoveryTopicOf(name: string, prefix: string): string {
  return `${prefix}/device/${idOf(name)}/config`;
}

/** An id takes only ASCII letters, digits, `-` and `_`. The last marks an escape, so no two names share an id. */
function idOf(name: string): string {
  return `sowlight_${name.replace(/[^A-Za-z\d-]/gu, (char) => `_${char.codePointAt(0)?.toString(16)}_`)}`;
}

/**
 * An entity that is merely left out stays in Home Assistant. It is removed by a payload that gives
 * only its platform, and Home Assistant then wants another without it, which the broker retains.
 */
function discoveriesOf({ name, control, dimmable }: Device): object[] {
  const id = idOf(name);
  const entities: [key: string, entity: Entity, offered?: boolean][] = [
    ['turn', turnSensor(name)],
    ['south_score', scoreSensor(name, 'South score', 0)],
    ['north_score', scoreSensor(name, 'North score', 1)],
    ['result', resultSensor(name)],
    ['board', boardSensor(name)],
    ['capture', captureEvent(name)],
    ['game_over', gameOverEvent(name)],
    ['new_game', button(name, 'New game', 'new'), control],
    ['undo', button(name, 'Undo', 'undo'), control],
    ['brightness', brightnessSlider(name), control && dimmable],
  ];
  const discoveryOf = (listed: typeof entities): object => ({
    device: { identifiers: [id], name: `Sowlight ${name}`, model: 'Mancala board' },
    origin: { name: 'Sowlight' },
    availability_topic: topicOf(name, 'availability'),
    components: Object.fromEntries(
      listed.map(([key, entity, offered = true]) => [
        key,
        offered ? { ...entity, unique_id: `${id}_${key}` } : { platform: entity.platform },
      ]),
    ),
  });
  const kept = entities.filter(([, , offered = true]) => offered);
  return (kept.length < entities.length ? [entities, kept] : [entities]).map(discoveryOf);
}

function turnSensor(table: string): Entity {
  return {
    platform: 'sensor',
    name: 'Turn',
    device_class: 'enum',
    options: [...SIDES, 'nobody'],
    state_topic: topicOf(table, 'state'),
    value_template:
      "{{ 'nobody' if value_json.over or value_json.choosing else value_json.toMove }}",
  };
}

function scoreSensor(table: string, name: string, store: 0 | 1): Entity {
  return {
    platform: 'sensor',
    name,
    unit_of_measurement: 'seeds',
    state_topic: topicOf(table, 'state'),
    value_template: `{{ value_json.stores[${store}] }}`,
  };
}

function resultSensor(table: string): Entity {
  return {
    platform: 'sensor',
    name: 'Result',
    device_class: 'enum',
    options: ['playing', ...SIDES, 'draw'],
    state_topic: topicOf(table, 'state'),
    value_template: "{{ value_json.winner or 'playing' }}",
  };
}

function boardSensor(table: string): Entity {
  return {
    platform: 'binary_sensor',
    name: 'Board',
    device_class: 'connectivity',
    state_topic: topicOf(table, 'state'),
    value_template: "{{ 'ON' if value_json.board == 'connected' else 'OFF' }}",
  };
}

function captureEvent(table: string): Entity {
  return event(table, 'Capture', 'capture', "value_json.type == 'move' and value_json.captured", {
    side: 'value_json.side',
    seeds: 'value_json.captured',
  });
}

function gameOverEvent(table: string): Entity {
  return event(table, 'Game over', 'game_over', "value_json.type == 'result'", {
    winner: 'value_json.winner',
    player: 'value_json.name',
    stores: 'value_json.stores',
  });
}

/** The topic's other events render as nothing, which Home Assistant passes over without a warning. */
function event(
  table: string,
  name: string,
  type: string,
  condition: string,
  attributes: Record<string, string>,
): Entity {
  return {
    platform: 'event',
    name,
    event_types: [type],
    state_topic: topicOf(table, 'event'),
    value_template: `{% if ${condition} %}${json({ event_type: `'${type}'`, ...attributes })}{% endif %}`,
  };
}

/** A command names the moment that it answers, so the button keeps that in its own attributes. */
function button(table: string, name: string, type: 'new' | 'undo'): Entity {
  const momentIn = (source: string) => ({ game: `${source}.game`, revision: `${source}.revision` });
  return {
    platform: 'button',
    name,
    json_attributes_topic: topicOf(table, 'state'),
    json_attributes_template: json(momentIn('value_json')),
    command_topic: topicOf(table, 'command'),
    command_template: json({ type: `'${type}'`, ...momentIn('this.attributes') }),
  };
}

function brightnessSlider(table: string): Entity {
  return {
    platform: 'number',
    name: 'Brightness',
    min: 1,
    max: 100,
    mode: 'slider',
    unit_of_measurement: '%',
    state_topic: topicOf(table, 'state'),
    value_template: '{{ value_json.brightness }}',
    command_topic: topicOf(table, 'command'),
    command_template: json({ type: "'brightness'", value: 'value' }),
  };
}

/** A template that renders a JSON object. The values are Jinja expressions. */
function json(fields: Record<string, string>): string {
  const pairs = Object.entries(fields).map(([key, expression]) => `'${key}': ${expression}`);
  return `{{ {${pairs.join(', ')}} | tojson }}`;
}
