import { useEffect } from 'preact/hooks';
import { host } from '../../../app/link/host.ts';

/** A reload ends the host and its lesson, so the tab's history keeps which lesson it was. */
export function LessonPlace(): null {
  const online = host.online.value;
  useEffect(() => {
    if (!online) return undefined;
    const index: unknown = history.state?.lesson;
    if (typeof index === 'number') void host.tell('lesson.open', { index });
    return host.overhear('lesson.table', (news) => {
      if ('pixels' in news) return;
      const lesson = news.shown?.progress.index;
      if (lesson !== history.state?.lesson) history.replaceState({ ...history.state, lesson }, '');
    });
  }, [online]);
  return null;
}
