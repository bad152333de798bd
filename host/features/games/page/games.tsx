import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshStarts } from '../../../app/fresh-start.ts';
import type { LiveView } from '../../../app/link/host-link.ts';
import { route } from '../../../app/route.ts';
import type { ImportedGame } from './import-button.tsx';
import { lastVisit, placeFrom } from './place.ts';
import { ReviewPage } from './review.tsx';
import { Shelf } from './shelf.tsx';

import './games.css';

// The last search may be for somebody's name.
freshStarts.subscribe(() => Object.assign(lastVisit, { address: '#/games', scrollTop: 0 }));

export function GamesPage({ view }: { readonly view: LiveView }): JSX.Element {
  const [, part = ''] = route.value;
  const [imported, setImported] = useState<ImportedGame>();
  const place = placeFrom(part);
  if (place) return <Shelf place={place} view={view} onImport={setImported} />;
  const notice = imported?.id === part ? imported.notice : undefined;
  return <ReviewPage key={part} id={part} view={view} notice={notice} />;
}
