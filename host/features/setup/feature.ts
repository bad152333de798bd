import * as z from 'zod/mini';
import type { Source } from '../../base/emitter.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { LiveSetup } from '../../board-setup/live-setup.ts';
import { capAfter, INPUT_KINDS } from '../../board-setup/power.ts';
import { PIECES } from '../../controls/settings.ts';
import { request } from '../../rpc/feature.ts';

/** `changes` fires when the setup or the board's connection has changed. */
export function setupFeature(live: LiveSetup, changes: Source<void>) {
  return {
    requests: {
      notice: request({}, () => live.notice, { changes }),
      answer: request({ store: z.boolean() }, ({ store }) =>
        store ? live.accept() : live.dismiss(),
      ),
      settings: request(
        {},
        () => {
          const { connected, stored, withoutFlags, hasFlags, hasUnsavedBrightness } = live;
          return { connected, stored, withoutFlags, hasFlags, hasUnsavedBrightness };
        },
        { changes },
      ),
      /** The cap is worked out from the build. A higher one needs `confirmed`. */
      choose: request(
        {
          pieces: z.enum(PIECES),
          inputs: z.enum(INPUT_KINDS),
          ownSupply: z.boolean(),
          confirmed: z.boolean(),
        },
        ({ confirmed, ...choice }) => {
          const { withoutFlags } = live;
          const cap = capAfter(withoutFlags, choice);
          if (cap > withoutFlags.wiring.maxMilliamps && !confirmed)
            throw new Failure(phrase('board-settings-unconfirmed'));
          return live.choose(choice.pieces, cap);
        },
      ),
    },
  };
}
