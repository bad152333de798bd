import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import type { ReplyTo } from '../../../../app/link/host-api.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { ConfirmSheet } from '../../../../app/ui/confirm-sheet.tsx';
import { Button, Problem, Toggle } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import type { TableView } from '../../../../rpc/table-view.ts';
import { rulesTitle } from '../../../../words/rules.ts';
import { JoinCode } from './join-code.tsx';
import { SendSheet } from './send-sheet.tsx';
import './teacher.css';

interface TeacherBarProps {
  readonly orders: ReplyTo<'teacher.orders'>;
  /** Of the teacher's own table. */
  readonly view: TableView;
}

/** What makes the Wall the teacher's page. */
export function TeacherBar({ orders, view }: TeacherBarProps): JSX.Element {
  const online = host.online.value;
  const trouble = host.trouble.value;
  const { results, full, saved = true } = useAnswer('teacher.summary', {}).value ?? {};
  const [sheet, setSheet] = useState<'send' | 'code' | 'renew'>();
  const close = (): void => setSheet(undefined);
  const { hints, takeBacks, game } = orders;
  const renewButton = <Button label={t('renew-link')} onClick={() => setSheet('renew')} />;
  return (
    <>
      <fieldset class="actions teacher-bar" disabled={!online}>
        <Toggle
          label={t('allow-hints')}
          value={hints}
          onChange={(on) => host.tell('teacher.allow', { hints: on })}
        />
        <Toggle
          label={t('allow-take-backs')}
          value={takeBacks}
          onChange={(on) => host.tell('teacher.allow', { takeBacks: on })}
        />
        <Button label={t('send-a-game')} onClick={() => setSheet('send')} />
        <Button label={t('join-code')} onClick={() => setSheet('code')} />
        <a class="button" href="#/results">
          {results ? t('results-counted', { games: results }) : t('page-results')}
        </a>
      </fieldset>
      {(game || full || !saved || trouble) && (
        <div class="actions teacher-notes">
          {game && (
            <>
              <p role="status">
                {t(game.position ? 'position-stands' : 'game-stands', {
                  rules: rulesTitle(game.rules),
                })}
              </p>
              <Button
                label={t('withdraw-game')}
                disabled={!online}
                onClick={() => host.tell('teacher.withdrawGame', {})}
              />
            </>
          )}
          {full && <p class="problem">{t('results-full')}</p>}
          {!saved && <p class="problem">{t('results-unsaved')}</p>}
          <Problem reason={trouble} />
        </div>
      )}
      {sheet === 'send' && <SendSheet own={view.state} onClose={close} />}
      {sheet === 'code' && (
        <Sheet title={t('join-code')} foot={renewButton} onClose={close}>
          <JoinCode {...orders} />
        </Sheet>
      )}
      {sheet === 'renew' && (
        <ConfirmSheet
          title={t('renew-link')}
          label={t('renew-link')}
          action={() => host.ask('teacher.renewLink', {})}
          onClose={() => setSheet('code')}
        >
          <p>{t('renew-link-question')}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
