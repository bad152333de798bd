import type { Phrase } from '../../base/phrase.ts';
import type { TableView } from '../../web/messages.ts';
import { useHost } from '../link/context.ts';
import { useObservable } from '../observable.ts';

/**
 * The one refusal to show. What the table refuses reaches the page that asked twice, in the reply and
 * in the view. Only the reply can tell of a request that never got that far, so it goes first.
 */
export function useRefusal({ interaction }: TableView): Phrase | undefined {
  return useObservable(useHost().trouble) ?? interaction.refusal?.reason;
}
