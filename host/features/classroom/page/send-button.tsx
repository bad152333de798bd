import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import type { FieldsOf } from '../../../app/link/host-api.ts';
import { go } from '../../../app/route.ts';
import { Button } from '../../../app/ui/fields.tsx';

interface SendButtonProps {
  readonly game: FieldsOf<'teacher.sendGame'>;
  attempt(work: () => Promise<unknown>): unknown;
}

/** Only the teacher's page has it. */
export function SendButton({ game, attempt }: SendButtonProps): JSX.Element | null {
  if (!hasFeature('teacher')) return null;
  const send = (): Promise<void> => host.ask('teacher.sendGame', game).then(() => go('wall'));
  return <Button label={t('send-to-all')} onClick={() => attempt(send)} />;
}
