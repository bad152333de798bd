import type { JSX } from 'preact';
import { t } from '../../../../app/language.ts';

export function TournamentPage(): JSX.Element {
  return <h2>{t('page-tournament')}</h2>;
}
