// Safari deletes what a site has stored after seven days without a visit, but not what an app on the
// Home Screen has. The two share no storage, so games get there only by export and import.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../app/language.ts';
import { remembered } from '../../app/remembered.ts';
import { Button } from '../../app/ui/fields.tsx';
import { Sheet } from '../../app/ui/sheet.tsx';
import { ExportAllButton } from '../../features/games/site/index.ts';

const { userAgent, maxTouchPoints } = navigator;
/** Every browser on an iPhone or an iPad is Safari inside. */
const IS_SAFARI = /iPhone|iPad|Macintosh/.test(userAgent) && !/Chrome\/|Firefox\//.test(userAgent);
/** An iPad calls itself a Macintosh. */
const DEVICE = /iPhone|iPad/.test(userAgent) || maxTouchPoints > 0 ? 'ios' : 'mac';
const IS_INSTALLED =
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;
const IS_AT_RISK = IS_SAFARI && !IS_INSTALLED && location.protocol.startsWith('http');

const offer = remembered('home-screen', ['open', 'closed']);

/** On Play until it is closed, and on Games always. */
export function HomeScreenOffer({ path }: { readonly path: string }): JSX.Element | null {
  const onPlay = offer.value === 'open' && path === '';
  const [explaining, setExplaining] = useState(false);
  if (!IS_AT_RISK || !(onPlay || path === 'games')) return null;
  return (
    <>
      <div class="notice">
        <p>{t('home-screen-warning')}</p>
        <Button
          label={t('home-screen-add', { device: DEVICE })}
          onClick={() => setExplaining(true)}
        />
        {onPlay && <Button label={t('update-later')} onClick={() => (offer.value = 'closed')} />}
      </div>
      {explaining && (
        <Sheet
          title={t('home-screen-add', { device: DEVICE })}
          onClose={() => setExplaining(false)}
        >
          <p>{t('home-screen-why', { device: DEVICE })}</p>
          <ol>
            <li>{t('home-screen-export')}</li>
            <li>{t('home-screen-how', { device: DEVICE })}</li>
            <li>{t('home-screen-import')}</li>
          </ol>
          <ExportAllButton />
        </Sheet>
      )}
    </>
  );
}
