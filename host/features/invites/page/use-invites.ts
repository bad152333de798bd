import { host } from '../../../app/link/host.ts';
import { type Answer, useAnswer } from '../../../app/link/use-answer.ts';
import { pageAddress } from '../../../app/route.ts';

/** Has no value on a page that may invite nobody. */
export function useInvites(): Answer<'invites.list'> {
  const key = host.view.value?.state.game;
  return useAnswer('invites.list', { page: pageAddress() }, { key });
}
