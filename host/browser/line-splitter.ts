import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import type { LineSplitter } from '../board/port.ts';

export const textSplitter: LineSplitter = (onLine) => {
  let rest = '';
  return (bytes) => {
    const lines = (rest + isomorphicDecode(bytes)).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line) onLine(line);
  };
};
