import type { JSX } from 'preact';
import { phrase } from '../../base/phrase.ts';
import type { TableView } from '../../web/messages.ts';
import { say } from '../language.ts';
import { useHost } from '../link/context.ts';
import { useObservable } from '../observable.ts';
import { Problem } from '../ui/fields.tsx';
import { useRefusal } from './use-refusal.ts';

interface StatusLinesProps {
  readonly view: TableView;
  /** False while a sheet in front shows it. */
  readonly showsRefusal: boolean;
}

/** What just happened, what to do next, and what went wrong. A screen reader is told of each. */
export function StatusLines({ view, showsRefusal }: StatusLinesProps): JSX.Element {
  const { news, prompt, connection } = view;
  const online = useObservable(useHost().online);
  const refusal = useRefusal(view);
  const lost =
    connection?.state === 'searching' && (connection.problem ?? phrase('still-looking-for-board'));
  const problem = online ? (showsRefusal && refusal) || lost : phrase('host-retrying');
  return (
    <div class="words">
      <div role="status">
        <p class="news" hidden={Boolean(problem)}>
          {news && say(news)}
        </p>
        <p class="prompt">{say(prompt)}</p>
      </div>
      <Problem reason={problem || undefined} />
    </div>
  );
}
