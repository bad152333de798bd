import type { JSX } from 'preact';
import { t } from '../language.ts';
import { currentView, host } from './host.ts';
import { linkRefused } from './token.ts';

import './only-watching.css';

/** Says why taps do nothing, for as long as that is so. */
export function OnlyWatching({ path }: { readonly path: string }): JSX.Element | null {
  const able = host.abilities.value;
  const view = currentView.value;
  if (able?.runsClass && !able.control)
    return (
      <footer class="only-watching">
        <p role="status">
          {t('class-watcher')} <a href="table">{t('take-a-table')}</a>
        </p>
      </footer>
    );
  if (!able || path === 'wall') return null;
  // A guest who has lost its seat is told that by the prompt.
  const watcher = view && !able.hosted && view.here.length === 0 && !view.state.unseated;
  const why = watcher
    ? t('table-only-watched')
    : !able.control && t(linkRefused.value ? 'link-refused' : 'page-only-watches');
  return why ? (
    <footer class="only-watching">
      <p role="status">{why}</p>
    </footer>
  ) : null;
}
