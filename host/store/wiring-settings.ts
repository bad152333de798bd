// A board's wiring as lines of the settings file.

import { InputError } from '../base/errors.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import { inputOfLight, lightOfInput } from '../board/board.ts';
import { LIGHT_LABELS } from '../board/rewiring.ts';

export function formatLightOrder(order: readonly number[]): string {
  return order.map((light) => LIGHT_LABELS[light]).join(' ');
}

export function formatInputOrder(order: readonly number[]): string {
  return formatLightOrder(order.map(lightOfInput));
}

export function parseLightOrder(text: string): number[] {
  return parseOrder(text, LIGHT_LABELS).map((label) => LIGHT_LABELS.indexOf(label));
}

export function parseInputOrder(text: string): number[] {
  const pits = LIGHT_LABELS.filter((_, light) => inputOfLight(light) !== undefined);
  return parseOrder(text, pits).map((label) => pits.indexOf(label));
}

function parseOrder(text: string, labels: readonly string[]): string[] {
  const given = text
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const missing = labels.find((label) => !given.includes(label));
  if (!missing && given.length === labels.length) return given;
  const cause = missing ? phrase('order-lacks', { label: missing }) : phrase('order-too-long');
  throw new InputError(paragraph(cause, phrase('order-needs', { labels: labels.join(' ') })));
}
