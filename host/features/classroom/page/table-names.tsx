import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { freshStarts } from '../../../app/fresh-start.ts';
import { t } from '../../../app/language.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { go } from '../../../app/route.ts';
import { NamesSheet } from './names-sheet.tsx';
import { namesSheet, watchForNewcomers } from './newcomers.ts';
import { useSentGame } from './use-sent-game.ts';
import './classroom.css';

/** At a table in a class: its name, which leads to a form for that and the players' names. */
export function TableBadge(): JSX.Element | null {
  const view = host.view.value;
  const connection = useAnswer('pupil.connection', {}).value;
  useLayoutEffect(watchForNewcomers, []);
  useSentGame(go);
  // The class's key is asked for first, for however many tries it takes.
  const lacksKey = useRef(false);
  lacksKey.current = !connection?.teacherInReach && (connection?.keyRefused || lacksKey.current);
  const reason = namesSheet.value;
  const title = view?.state.inClass?.title;
  if (!view || title === undefined || !hasFeature('pupil')) return null;
  return (
    <>
      <button
        type="button"
        class={connection?.teacherInReach ? 'table-badge in-reach' : 'table-badge'}
        aria-haspopup="dialog"
        onClick={() => (namesSheet.value = 'editing')}
      >
        <bdi>{title}</bdi>
        <span>{t('names-editing')}</span>
      </button>
      {reason && !(reason === 'asked' && lacksKey.current) && (
        <NamesSheet key={reason + freshStarts.value} view={view} title={title} reason={reason} />
      )}
    </>
  );
}
