import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { TextField } from '../../../app/ui/fields.tsx';

const MAX_LENGTH = 500;

interface Login {
  readonly username: string;
  readonly password: string;
}

interface LoginFieldsProps {
  /** The broker's, as far as it has been typed. */
  readonly address: string;
  readonly login: Login;
  onChange(login: Login): void;
}

export function LoginFields({ address, login, onChange }: LoginFieldsProps): JSX.Element {
  return (
    <>
      <div class="pair">
        <TextField
          literal
          label={t('field-broker-user')}
          value={login.username}
          maxLength={MAX_LENGTH}
          onChange={(username) => onChange({ ...login, username })}
        />
        <label class="field">
          <span>{t('field-broker-password')}</span>
          <input
            type="password"
            // A password manager would offer this site's password to whichever broker a link names.
            autocomplete="new-password"
            value={login.password}
            maxLength={MAX_LENGTH}
            onInput={({ currentTarget }) => onChange({ ...login, password: currentTarget.value })}
          />
        </label>
      </div>
      <p class="faint">
        {t('broker-password-kept')} {/^\s*ws:/i.test(address) && t('broker-password-open')}
      </p>
    </>
  );
}
