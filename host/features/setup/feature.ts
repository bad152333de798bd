import * as z from 'zod/mini';
import type { Source } from '../../base/emitter.ts';
import { request } from '../../rpc/feature.ts';
import type { SetupOffer } from '../../table/setup-offer.ts';

/** `changes` fires when the offer or the board's connection has changed. */
export function setupFeature(offer: SetupOffer, changes: Source<void>) {
  return {
    requests: {
      notice: request({}, () => offer.notice, { changes }),
      answer: request({ store: z.boolean() }, ({ store }) =>
        store ? offer.accept() : offer.dismiss(),
      ),
    },
  };
}
