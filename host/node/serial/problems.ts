import { Failure, messageOf } from '../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../base/phrase.ts';

/** Windows's code 31 says only that the device is not functioning. */
const CH340_DRIVER = /SetCommState.*\b31\b/;

/** serialport's errors carry no code, only the system's words. */
export function whyNotOpened(path: string, words: string, linux: boolean): Phrase {
  // Windows says "Access denied" of a port that another program holds.
  if (/cannot lock|busy|access denied/i.test(words)) return phrase('port-busy', { path });
  if (/permission denied/i.test(words)) {
    return phrase(linux ? 'port-needs-dialout' : 'port-denied', { path });
  }
  if (/no such (file|device)|not found/i.test(words)) {
    const mayBeCh340 = linux && path.includes('ttyUSB');
    return paragraph(phrase('port-missing', { path }), mayBeCh340 && phrase('port-brltty'));
  }
  if (CH340_DRIVER.test(words)) return phrase('port-ch340-driver', { path });
  if (/inappropriate ioctl|is a directory/i.test(words)) return phrase('port-not-serial', { path });
  return phrase('port-will-not-open', { path, cause: words.replace(/^Error:? /, '') });
}

export function cannotSetBaudRate(path: string, baudRate: number, error: unknown): Failure {
  const cause = messageOf(error);
  return new Failure(
    CH340_DRIVER.test(cause)
      ? phrase('port-ch340-driver', { path })
      : phrase('port-refuses-rate', { path, baudRate, cause }),
  );
}
