import type { JSX } from 'preact';
import { LOCALE_NAMES, LOCALES, type Locale } from '../../words/locales.ts';
import { t } from '../language.ts';
import { languageDelayed, pickLocale, wantedLocale } from '../language-choice.ts';
import './language-picker.css';

/** A globe, which needs no reading. It opens the system's own list of the languages. */
export function LanguagePicker(): JSX.Element {
  return (
    <span class="language-picker">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="10" />
        <ellipse cx="12" cy="12" rx="4.5" ry="10" />
        <path d="M3 8.5h18M3 15.5h18" />
      </svg>
      <select
        aria-label={t('language')}
        value={wantedLocale.value}
        onChange={({ currentTarget }) => pickLocale(currentTarget.value as Locale)}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale} lang={locale} translate={false}>
            {LOCALE_NAMES[locale]}
          </option>
        ))}
      </select>
      {languageDelayed.value && <small role="status">{t('language-waits')}</small>}
    </span>
  );
}
