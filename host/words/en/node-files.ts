// What only a Node host can find wrong with its memory, a file, a disk or a broker's key file.
export const NODE_FILES_EN = {
  'too-little-memory':
    'it needs at least {megabytes} MB more than this program’s limit on memory allows',
  'file-is-folder': {
    terminal: '{path} is a folder. Give a text file.',
  },
  'file-is-device': {
    terminal: '{path} is a device or a pipe. Give a text file.',
  },
  'file-too-large': {
    terminal: '{path} is over 1 MB, the most that Sowlight reads. Is it the right file?',
  },

  // The causes that stand as {why}, after a colon, in messages such as cannot-save-file.
  'disk-busy': 'another program is holding the file',
  'disk-not-open': 'it is not open for that',
  'disk-denied': 'permission is denied',
  'disk-quota': 'the disk quota is used up',
  'disk-file-exists': 'there is such a file already',
  'disk-file-limit': 'the file may not grow',
  'disk-fault': 'the disk has a fault',
  'disk-is-folder': 'it is a folder',
  'disk-long-name': 'the name is too long',
  'disk-full': 'the disk is full',
  'disk-not-folder': 'a part of the path is not a folder',
  'disk-read-only': 'the disk is read-only',

  'key-locked': {
    terminal:
      'The key in {path} is encrypted. Put its right password in SOWLIGHT_MQTT_KEY_PASSWORD.',
  },
  'key-damaged': {
    terminal: 'The key in {path} is damaged, or of a kind that TLS does not use.',
  },
  'key-of-another': 'The key in {key} does not belong to the certificate in {cert}.',
  'certificate-unusable': {
    terminal: 'The certificate in {path} cannot be used ({why}). Make a new one.',
  },
} as const;
