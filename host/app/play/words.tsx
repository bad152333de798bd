import type { JSX } from 'preact';
import type { TableView } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { online, trouble } from '../host.ts';
import { useStore } from '../store.ts';

/** What just happened, what to do next, and what went wrong. A screen reader is told of each. */
export function Words({
  view: { news, prompt, interaction, connection },
}: {
  readonly view: TableView;
}): JSX.Element {
  const refused = useStore(trouble) || (interaction.refusal && english(interaction.refusal.reason));
  const lost =
    connection?.state === 'searching' &&
    (connection.problem ? english(connection.problem) : 'Looking for the board…');
  const problem = useStore(online) ? refused || lost : 'The host is out of reach. Trying again…';
  return (
    <div class="words">
      <div role="status">
        <p class="news" hidden={Boolean(problem)}>
          {news && english(news)}
        </p>
        <p class="prompt">{english(prompt)}</p>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
