import { ReadlineParser } from '@serialport/parser-readline';
import type { LineSplitter } from '../../board/port.ts';

export const readlineSplitter: LineSplitter = (onLine) => {
  const parser = new ReadlineParser({ delimiter: '\n', encoding: 'latin1' }).on('data', onLine);
  return (bytes) => void parser.write(bytes);
};
