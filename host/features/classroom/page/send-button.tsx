import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { useHost } from '../../../app/link/context.ts';
import { go } from '../../../app/route.ts';
import type { Requests } from '../../../rpc/messages.ts';
import { useIsTeacher } from './use-class.ts';

interface SendButtonProps {
  readonly game: Requests['send-game'][0];
  attempt(work: () => Promise<unknown>): unknown;
}

/** Only the teacher's page has it. */
export function SendButton({ game, attempt }: SendButtonProps): JSX.Element | null {
  const host = useHost();
  if (!useIsTeacher()) return null;
  const send = (): Promise<void> => host.ask('send-game', game).then(() => go('wall'));
  return (
    <button type="button" onClick={() => attempt(send)}>
      {t('send-to-all')}
    </button>
  );
}
