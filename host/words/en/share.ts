// Sharing by link.
export const SHARE_EN = {
  share: 'Share',
  'share-rules': 'Share the rules',
  'share-position': 'Share the position',
  'link-to-rules': 'A link to these rules',
  'link-to-position': 'A link to this position',
  'field-link': 'Link',
  'copy-link': 'Copy',
  'link-copied': 'Copied.',
  'link-copy-by-hand': 'Select the link, and copy it.',
  'link-only-here':
    'This link opens only on this computer. Anyone else can paste it on the Invent page of their own Sowlight.',
  'field-paste-link': 'Paste a link that was shared with you',
  'open-link': 'Open the link',
  'link-will-not-open': 'This link will not open',
  'link-not-ours': 'That is no link to a position or a rule set. Paste the whole link.',
  'link-too-long': 'The link is over {most} characters long, the most that Sowlight reads.',
  'link-newer': 'The link is from a newer Sowlight. Update this one to open it.',
  'link-damaged':
    'The link was cut short or changed on its way. Paste all of it on the Invent page, or ask for it again.',
  'page-shared': 'Shared',
  'shared-position': 'A shared position',
  'shared-rules': 'Shared rules',
  'shared-to-move':
    '{side, select, south {South is to move.} north {North is to move.} other {The game is over.}}',
  'shared-under': 'Rules: {rules}.',
  'shared-look-only':
    'This page cannot start a game. Paste the link on the Invent page of one that can.',
  'shared-sets-game-aside': 'If you play, your unfinished game is kept with the saved games.',
  'keep-shared-rules': 'Keep the rules',
  'leave-link': 'Back to the game',
} as const;
