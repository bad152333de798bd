import { InputError } from '../base/errors.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import { didYouMean, folded } from './spelling.ts';

/** Throws an `InputError` if the text is no such value. */
export type Parser<T> = (text: string) => T;

export function choiceParser<const T extends string>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((name) => folded(name) === folded(text));
    if (choice) return choice;
    throw new InputError(paragraph(didYouMean(text, choices), phrase('choose-from', { choices })));
  };
}

/** The number may be followed by its `unit`. */
export function numberParser(min: number, max: number, unit = ''): Parser<number> {
  return (text) => {
    const [, digits, rest = ''] = /^(\d+)\s*(.*)$/.exec(text.trim()) ?? [];
    const value = Number(digits);
    if (['', unit.toLowerCase()].includes(rest.toLowerCase()) && value >= min && value <= max)
      return value;
    throw new InputError(
      unit ? phrase('number-of-units', { min, max, unit }) : phrase('number-between', { min, max }),
    );
  };
}

export function parseYesOrNo(text: string): boolean {
  if (['yes', 'on', 'true'].includes(folded(text))) return true;
  if (['no', 'off', 'false'].includes(folded(text))) return false;
  throw new InputError(phrase('choose-from', { choices: ['yes', 'no'] }));
}
