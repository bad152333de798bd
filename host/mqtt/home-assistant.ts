// Home Assistant's device discovery. Its entities use the table's own topics, through Jinja templates.
import { Throttle } from '../base/budget.ts';
import type { Cancel, Clock } from '../base/clock.ts';
import { SIDES } from '../engine/index.ts';
import type { Bus } from './bus.ts';
import { topicOf } from './topics.ts';

const STATUS_TOPIC = 'homeassistant/status';

interface Device {
  /** The table's name on the broker. */
  readonly name: string;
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
  readonly #answers: Throttle;
  #subscriptions: Cancel[] = [];

  constructor(bus: Bus, clock: Clock, device: Device) {
    this.#bus = bus;
    this.#device = device;
    this.#answers = new Throttle(clock, 1);
  }

  start(): void {
    const bus = this.#bus;
    const topic = discoveryTopicOf(this.#device.name);
    const discovery = JSON.stringify(discoveryOf(this.#device));
    const announce = (): void => bus.publish(topic, discovery, { retain: true });
    this.#subscriptions = [bus.connections.subscribe(announce), bus.drains.subscribe(announce)];
    bus.subscribe(STATUS_TOPIC, ({ payload, retained }) => {
      // A retained status comes with a connection, which has been announced already.
      if (payload === 'online' && !retained && this.#subscriptions.length > 0)
        this.#answers.run(announce);
    });
    announce();
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#answers.stop();
  }
}

export function discoveryTopicOf(name: string): string {
  return `homeassistant/device/${idOf(name)}/config`;
}

/** An id takes only ASCII letters, digits, `-` and `_`. The last marks an escape, so no two names share an id. */
function idOf(name: string): string {
  return `sowlight_${name.replace(/[^A-Za-z\d-]/gu, (char) => `_${char.codePointAt(0)?.toString(16)}_`)}`;
}

function discoveryOf({ name, control, dimmable }: Device): object {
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
  return {
    device: { identifiers: [id], name: `Sowlight ${name}`, model: 'Mancala board' },
    origin: { name: 'Sowlight' },
    availability_topic: topicOf(name, 'availability'),
    components: Object.fromEntries(
      // An entity that is merely left out stays. One that has only its platform is removed.
      entities.map(([key, entity, offered = true]) => [
        key,
        offered ? { ...entity, unique_id: `${id}_${key}` } : { platform: entity.platform },
      ]),
    ),
  };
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
