import { currentView, host, openedChannels } from './link/host.ts';
import './base.css';
import { h, type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { keepTextLive } from './browser-translation.ts';
import { type Edition, setEdition } from './edition.ts';
import { freshStarts } from './fresh-start.ts';
import { say, shownLocale, t } from './language.ts';
import { followLanguage } from './language-choice.ts';
import { FOOT_WIDGETS, MASTHEAD_WIDGETS, PAGES } from './pages.ts';
import { route } from './route.ts';
import { speakTheGame } from './speech.ts';
import { dropSecondTap } from './ui/double-taps.ts';
import { LanguagePicker } from './ui/language-picker.tsx';

export async function startApp(edition: Edition): Promise<void> {
  // The page has said already that this browser is too old.
  if (document.documentElement.hasAttribute('data-too-old')) return;
  keepTextLive();
  setEdition(edition);
  edition.open((channel) => openedChannels.emit(channel));
  // What went wrong on one page is no news on another.
  route.subscribe(() => (host.trouble.value = undefined));
  addEventListener('hashchange', dropSecondTap);
  speakTheGame();
  await followLanguage(edition.catalogues, edition.screen);
  render(<App {...edition} />, document.body);
}

function App({
  icon,
  starting,
  ownPages = [],
  extraPages,
  MastheadTool,
  Footer,
}: Edition): JSX.Element {
  const able = host.abilities.value;
  const view = currentView.value;
  const why = host.waiting.value;
  const locale = shownLocale.value;
  const [path] = route.value;
  const pages = [...PAGES, ...ownPages].filter(
    ({ offered }) => !offered || (able && offered(able)),
  );
  const extra = extraPages?.find((each) => each.path === path);
  const page = pages.find((each) => each.path === path) ?? PAGES[0];
  const shown = extra ?? page;
  useEffect(() => {
    document.title = t('page-title', { page: shown.title });
  }, [shown, locale]);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={icon} alt="" />
          <span translate={false}>Sowlight</span>
        </h1>
        <nav aria-label={t('pages')}>
          {pages
            .filter(({ unlisted }) => !unlisted)
            .map((each) => (
              <a
                key={each.path}
                href={`#/${each.path}`}
                aria-current={each === shown ? 'page' : undefined}
              >
                {say(each.title)}
              </a>
            ))}
        </nav>
        {MastheadTool && <MastheadTool path={shown.path} />}
        <LanguagePicker />
        {MASTHEAD_WIDGETS.map((Widget) => h(Widget, null))}
      </header>
      <main key={freshStarts.value}>
        {extra ? (
          <extra.Component />
        ) : view ? (
          <page.Component view={view} />
        ) : (
          <p class="lobby" role="status">
            {say(host.online.value && why ? why : starting)}
          </p>
        )}
      </main>
      {FOOT_WIDGETS.map((Widget) => h(Widget, null))}
      <Footer path={shown.path} />
    </>
  );
}
