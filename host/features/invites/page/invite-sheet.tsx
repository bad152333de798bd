import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { edition } from '../../../app/edition.ts';
import { say, t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import { LinkToCopy } from '../../../app/share/link-to-copy.tsx';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { QrCode } from '../../../app/ui/qr-code.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { SIDES } from '../../../engine/index.ts';
import { playerName } from '../../../table/player-name.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import type { Handout, InviteList } from '../invites.ts';
import { useInvites } from './use-invites.ts';
import './invite.css';

export function InviteSheet({ onClose }: { onClose(): void }): JSX.Element {
  const state = host.view.value?.state;
  const { value: list, problem } = useInvites();
  const { brokerChoice } = edition;
  const hasGuest = SIDES.some((side) => state?.seats[side].kind === 'remote');
  return (
    <Sheet title={t('invite-title')} onClose={onClose}>
      {problem && <Problem reason={problem} />}
      {list && !brokerChoice && !list.connected && (
        <p class="problem" role="status">
          {list.broker ? t('broker-away', { url: list.broker.url }) : t('host-has-no-broker')}
        </p>
      )}
      {list && !hasGuest && (brokerChoice || list.broker) && <p>{t('invite-no-seat')}</p>}
      {/* An address that has just been typed may be wrong, and so would its link be. */}
      {list && state && (list.connected || !brokerChoice) && <Invites list={list} state={state} />}
      {list && brokerChoice && (hasGuest || list.broker) && (
        <brokerChoice.BrokerPanel list={list} />
      )}
      {brokerChoice && !hasGuest && <brokerChoice.JoinButton />}
    </Sheet>
  );
}

/** The way back to the sheet, for a page that may invite. */
export function InviteButton(): JSX.Element | null {
  const mayInvite = hasFeature('invites');
  const [open, setOpen] = useState(false);
  if (!mayInvite) return null;
  return (
    <>
      <Button label={t('invite-title')} onClick={() => setOpen(true)} />
      {open && <InviteSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function Invites({
  list: { seats, watch, caveat },
  state,
}: {
  readonly list: InviteList;
  readonly state: Snapshot;
}): JSX.Element {
  return (
    <>
      {caveat && <p class="caveat">{say(caveat)}</p>}
      {SIDES.map((side) => {
        const { number, name, kind } = state.seats[side];
        const seat = kind === 'remote' && seats.find(({ player }) => player === number);
        return (
          seat && (
            <section key={side} class="handout">
              <p role="status">
                <b>
                  {state.away.includes(number)
                    ? t('invite-guest-awaited')
                    : t('invite-guest-here', { name: playerName(name) })}
                </b>
              </p>
              <p>{t('invite-for', { side })}</p>
              <HandoutView key={seat.text} {...seat} />
            </section>
          )
        );
      })}
      {watch && (
        <details class="watch-link">
          <summary>{t('invite-watchers')}</summary>
          <div class="handout">
            <HandoutView {...watch} />
          </div>
        </details>
      )}
    </>
  );
}

function HandoutView({ text, opens }: Handout): JSX.Element {
  return (
    <>
      {opens && <QrCode text={text} />}
      <LinkToCopy label={t(opens ? 'field-link' : 'field-invite')} link={text} rows={3} />
    </>
  );
}
