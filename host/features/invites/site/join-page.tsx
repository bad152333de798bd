import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { go, pageAddress, route } from '../../../app/route.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { Button, Form, Problem } from '../../../app/ui/fields.tsx';
import { reasonOf } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { servingBroker } from '../../../site/served.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import {
  barredFromPage,
  formatInviteLink,
  JOIN_PATH,
  MAX_PASTED_LENGTH,
  parseTicket,
  type Ticket,
} from '../invite-link.ts';
import { useInvites } from '../page/use-invites.ts';
import { currentVisit } from './current-visit.ts';
import { VisitForm } from './visit-form.tsx';

/** The key leaves the address bar and the tab's history. */
const toGame = (): void => location.replace('#/');

export function JoinButton(): JSX.Element {
  return (
    <div class="actions">
      <Button label={t('have-an-invite')} onClick={() => go(JOIN_PATH)} />
    </div>
  );
}

/** Shows where an invite leads, from the address or from a paste. Nothing connects until it is taken. */
export function JoinPage(): JSX.Element {
  const parts = route.value;
  const link = parts[1] ? `${pageAddress()}#/${parts.join('/')}` : undefined;
  return (
    <section class="card narrow">
      <h2>{t('join-title')}</h2>
      <Reader key={link} link={link} />
    </section>
  );
}

function read(text: string): { ticket?: Ticket; problem?: Phrase } {
  try {
    const ticket = parseTicket(text);
    const barred = !isElsewhere(ticket) && barredFromPage(pageAddress(), ticket.url);
    return barred
      ? { problem: paragraph(barred, phrase('invite-needs-other-broker')) }
      : { ticket };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}

function isElsewhere({ servedAt, url }: Ticket): boolean {
  return servedAt !== undefined && url !== servingBroker();
}

function Reader({ link }: { readonly link: string | undefined }): JSX.Element {
  const [{ ticket, problem }, setFound] = useState(() => (link ? read(link) : {}));
  const [text, setText] = useState('');
  if (ticket) return <Offer ticket={ticket} />;
  const open = (): void => {
    dropSecondTap();
    setFound(read(text));
  };
  return (
    <Form onSubmit={open}>
      <label class="field">
        <span>{t('field-paste-invite')}</span>
        <textarea
          class="share-link"
          rows={4}
          spellcheck={false}
          autocapitalize="none"
          autocomplete="off"
          // Room to spare, so that one that is too long is not taken for one that was cut.
          maxLength={2 * MAX_PASTED_LENGTH}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setFound({});
          }}
        />
      </label>
      <Problem reason={problem} />
      <div class="actions">
        <Button label={t('open-invite')} type="submit" primary />
        <Decline />
      </div>
    </Form>
  );
}

function Offer({ ticket }: { readonly ticket: Ticket }): JSX.Element | null {
  const { url, table, seat, servedAt = '' } = ticket;
  const last = currentVisit.value;
  const mode = hostWorker.mode.value;
  const own = useInvites();
  const isTaken = last && formatInviteLink('', last.ticket) === formatInviteLink('', ticket);
  useEffect(() => void (isTaken && toGame()), [isTaken]);
  if (isTaken || !mode) return null;

  const isOwn = own.value?.table === table && own.value.broker?.url === url;
  if (isOwn || isElsewhere(ticket))
    return (
      <>
        <p>{isOwn ? t('invite-is-own') : t('invite-opens-elsewhere', { page: servedAt })}</p>
        <div class="actions">
          {!isOwn && (
            <a class="button primary" rel="noreferrer" href={formatInviteLink(servedAt, ticket)}>
              {t('invite-open-there')}
            </a>
          )}
          <Decline />
        </div>
      </>
    );
  // A password goes only to the broker that it was typed for.
  const { username = '', password = '' } = last?.ticket.url === url ? last : {};
  const onBoard = mode.board === 'physical';
  return (
    <>
      <p>
        <b>{t(seat ? 'join-invited' : 'join-invited-to-watch', { table })}</b>
      </p>
      <p>
        {t('join-names-broker', { url })} {seat && t('join-name-is-seen')}
      </p>
      <p class="faint">
        {last ? t('join-leaves-table', { table: last.ticket.table }) : t('join-keeps-own-game')}
      </p>
      <VisitForm
        visit={{ ticket, name: last?.name ?? '', username, password, onBoard }}
        asksLogin={false}
        action={t(seat ? 'join-take-seat' : 'join-watch')}
        onBegun={toGame}
      >
        <Decline />
      </VisitForm>
    </>
  );
}

function Decline(): JSX.Element {
  return <Button label={t('join-decline')} onClick={toGame} />;
}
