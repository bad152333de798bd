// Default names. Files, JSON and MQTT keep these in English, so the English here must not change.
export const DEFAULT_NAMES_EN = {
  'player-number': 'Player {number}',
  'set-kalah': 'kalah',
  'set-empty-capture': 'empty-capture',
  'set-relay': 'relay',
  'set-oware': 'oware',
  'set-house': 'house',
  'set-house-rules': 'house rules',
  'set-altered': '{name} (house rules)',
  'set-numbered': '{name} {copy}',
  'our-rules': 'Our rules',
} as const;
