import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { pageAddress } from '../../../app/route.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { Button, Form, Problem, TextField } from '../../../app/ui/fields.tsx';
import { useAttempts } from '../../../app/ui/use-attempt.ts';
import { InputError } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import { parseBroker } from '../../../mqtt/client/address.ts';
import { SERVED_AS, servingBroker } from '../../../site/served.ts';
import { barredFromPage, JOIN_PATH } from '../invite-link.ts';
import type { InviteList } from '../invites.ts';
import { LoginFields } from './login-fields.tsx';

type Step = 'changing' | 'voiding' | 'voided';

/** The broker of a browser that hosts: asking for it, its state, and voiding what has been sent. */
export function BrokerPanel({ list }: { readonly list: InviteList }): JSX.Element {
  const { broker, connected, problem, table } = list;
  const [step, setStep] = useState<Step>();
  const turnTo = (next?: Step): void => {
    // Other buttons are about to stand where this one did.
    dropSecondTap();
    setStep(next);
  };
  const voidInvites = async (): Promise<void> => {
    turnTo();
    if (await host.tell('broker.voidInvites', {})) setStep('voided');
  };
  const forget = (): void => {
    turnTo();
    void host.tell('broker.choose', { login: null });
  };
  const forgetButton = broker && <Button label={t('broker-forget')} onClick={forget} />;

  if (!broker || problem || step === 'changing')
    return (
      <BrokerForm key={String(!broker)} list={list} onChosen={turnTo}>
        {forgetButton}
      </BrokerForm>
    );
  if (step === 'voiding')
    return (
      <>
        <p role="alert">{t('invite-void-warning')}</p>
        <div class="actions">
          <Button label={t('invite-void-keep')} onClick={() => turnTo()} />
          <Button label={t('invite-void-confirm')} onClick={voidInvites} />
        </div>
      </>
    );
  return (
    <>
      <p role="status">
        {table && !connected
          ? t('broker-connecting', { url: broker.url })
          : step === 'voided' && t('invite-voided')}
      </p>
      <p class="faint">
        {t('seat-uses-broker', { url: broker.url })} {table && t('invite-keep-open')}
      </p>
      <div class="actions">
        <Button label={t('invite-void')} onClick={() => turnTo('voiding')} />
        <Button label={t('broker-change')} onClick={() => turnTo('changing')} />
        {forgetButton}
      </div>
    </>
  );
}

interface BrokerFormProps {
  readonly list: InviteList;
  readonly children: JSX.Element | null;
  onChosen(): void;
}

function BrokerForm({ list, children, onChosen }: BrokerFormProps): JSX.Element {
  const { broker } = list;
  // Through a proxy, which is where HTTPS comes from, the serving host's broker takes only guests.
  const isServed = SERVED_AS === JOIN_PATH && location.protocol === 'http:';
  const [address, setAddress] = useState(broker?.url ?? (isServed ? servingBroker() : ''));
  const [login, setLogin] = useState({ username: broker?.username ?? '', password: '' });
  const { problem, attempt } = useAttempts();
  const choose = async (): Promise<void> => {
    const barred = barredFromPage(pageAddress(), parseBroker(address).url);
    if (barred) throw new InputError(barred);
    if (login.password && !login.username.trim())
      throw new InputError(phrase('password-needs-user'));
    const username = login.username.trim();
    await host.ask('broker.choose', {
      login: { address, ...(username && { ...login, username }) },
    });
    onChosen();
  };
  return (
    <Form onSubmit={() => attempt(choose)}>
      <Problem reason={problem ? undefined : list.problem} />
      <p>{t(broker ? 'broker-change-warning' : 'broker-explained')}</p>
      <TextField
        literal
        label={t('field-broker')}
        placeholder="wss://"
        value={address}
        maxLength={1000}
        onChange={setAddress}
      />
      <LoginFields address={address} login={login} onChange={setLogin} />
      <Problem reason={problem} />
      <div class="actions">
        <Button label={t('broker-connect')} type="submit" primary />
        {children}
      </div>
    </Form>
  );
}
