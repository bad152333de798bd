import { MemoryFolder } from '../../../host/store/memory-folder.ts';

/** A home folder with a file for each name in `texts`. */
export function memoryFolder(texts = {}) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text, writtenAt: 0 }));
  return new MemoryFolder(() => new Date(0), files);
}

/** Each file's text, by its name. */
export function textsIn({ files }) {
  return Object.fromEntries([...files].map(([name, { text }]) => [name, text]));
}
