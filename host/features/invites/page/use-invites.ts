import { useHost } from '../../../app/link/context.ts';
import { useChanges } from '../../../app/link/use-changes.ts';
import { useObservable } from '../../../app/observable.ts';
import { pageAddress } from '../../../app/route.ts';
import { type Answer, useAnswer } from '../../../app/ui/use-answer.ts';
import type { InviteList } from '../../../rpc/messages.ts';

/** Has no value on a page that may invite nobody. */
export function useInvites(): Answer<InviteList | undefined> {
  const host = useHost();
  const able = useObservable(host.abilities)?.invites;
  const game = useObservable(host.view)?.state.game;
  return useAnswer(
    async () => able && host.ask('invites', { page: pageAddress() }),
    [able, game, useChanges('invites')].join(),
  );
}
