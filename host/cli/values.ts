import { InvalidArgumentError } from 'commander';
import type { Parser } from '../text/parsers.ts';
import { explain } from '../words/english.ts';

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
