// Mistakes in what people type: files of `key: value` lines, names and numbers.
export const TEXT_EN = {
  'not-plain-text': "This is a word processor's or a packed file. Save it as plain text.",
  'not-utf8': 'This file is not in UTF-8. Save it as plain text, with the encoding UTF-8.',
  'newer-format':
    'It is in format version {version}, and this Sowlight reads up to version {newest}. Update Sowlight.',
  'in-file': '{file}: {why}',
  'at-line': 'Line {line}: {why}',
  'long-line': 'A line has at most {most} characters.',
  'control-characters':
    '{text} has control characters, as a damaged file or colour codes from a terminal have. Type the line again.',
  'not-an-entry':
    '{text} is not of the form "key: value". Add the colon, or start the line with # to make it a comment.',
  'not-one-line': '"{key}" must fit on one line.',
  'unknown-key': 'There is no key {key}.',
  'known-keys': 'The keys are: {keys}.',
  'key-twice': '"{key}" is on line {line} already. Keep one of the two.',
  'empty-value': '{key} cannot be empty. {why}',
  'bad-value': '{key} cannot be {value}. {why}',
  'did-you-mean': 'Did you mean "{word}"?',
  'choose-from': 'Choose from: {choices}.',
  'number-between': 'Give a whole number from {min} to {max}.',
  'number-of-units': 'Give a whole number from {min} to {max} ({unit}).',
  'bad-name': 'A name has 1 to {most} characters, and no control or invisible ones.',
  'bad-table-name':
    "A table's name has 1 to 40 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.",
} as const;
