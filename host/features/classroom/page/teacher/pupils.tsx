import type { JSX } from 'preact';
import { t } from '../../../../app/language.ts';

export function PupilsPage(): JSX.Element {
  return <h2>{t('page-pupils')}</h2>;
}
