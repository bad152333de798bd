export const STORE = {
  'no-such-rules': 'There is no rule set or rule file "{path}".',
  'rule-choices': "Choose from: {names}, or give a file's path.",
} as const;
