import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../base/phrase.ts';
import { MAX_NAME_LENGTH } from '../../text/names.ts';
import { say } from '../language.ts';
import { TextField } from './fields.tsx';

interface NameFieldProps {
  readonly label: string;
  /** As it is saved. */
  readonly value: string;
  /** The id of a `<datalist>` of suggestions. */
  readonly list?: string;
  /** `playerName` or `ruleSetName`. */
  worded(name: string): Phrase;
  onChange(name: string): void;
}

/** Shows a default name in the page's language, and keeps it the default for as long as it reads so. */
export function NameField({ label, value, list, worded, onChange }: NameFieldProps): JSX.Element {
  // Typing is shown as it is, or "Master Yoda" would be translated halfway through.
  const [typing, setTyping] = useState<{ readonly text: string; readonly over: string }>();
  const typed = typing?.text === value ? typing : undefined;
  const over = typed?.over ?? value;
  const change = (text: string): void => {
    const unchanged = text === say(worded(over));
    setTyping(unchanged ? undefined : { text, over });
    onChange(unchanged ? over : text);
  };
  return (
    <TextField
      label={label}
      value={typed?.text ?? say(worded(value))}
      maxLength={MAX_NAME_LENGTH}
      list={list}
      onChange={change}
    />
  );
}
