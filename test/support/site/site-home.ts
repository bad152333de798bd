// The browser edition's home folder and its host's messages, as a test reaches them from outside.
import { openTab } from '../app/browser.ts';
import { waitFor } from '../cli/cli.ts';
import { openSiteProfile, serveSite } from './site.ts';

/** Runs in a page. Puts `files` in the database, laid out as docs/formats.md says, and gives all that it has. */
export async function exchangeFiles({ files = [], version }) {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open('sowlight', version);
  opening.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion > 0) return;
    opening.result.createObjectStore('files', { keyPath: 'name' });
    opening.result.createObjectStore('marks');
  };
  const database = await result(opening);
  const transaction = database.transaction('files', files.length > 0 ? 'readwrite' : 'readonly');
  for (const file of files) transaction.objectStore('files').put(file);
  const [all] = await Promise.all([
    result(transaction.objectStore('files').getAll()),
    result(transaction),
  ]);
  database.close();
  return all;
}

/** Runs in a page, before the app. Hands the test each state that the page is sent. */
function overhearHost() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      // The first is the host.
      if (window.hostWorker) return;
      window.hostWorker = this;
      this.addEventListener('message', ({ data }) => {
        const { a: [feed, news] = [] } = data.line === 'app' ? JSON.parse(data.message) : {};
        if (feed === 'play.table' && news.shown) window.overheard(news.shown.state);
      });
    }
  };
}

/** A served site, and a browser profile that has not opened it yet. */
export async function siteHome(browser, options) {
  const site = await serveSite();
  site.files.set('blank.html', '<!doctype html><link rel="icon" href="data:,">');
  const profile = await openSiteProfile(browser, site.url, options);
  const outsider = await openTab(profile, `${site.url}blank.html`);
  const heard = new Map();
  await profile.exposeBinding('overheard', ({ page }, state) => {
    const states = heard.get(page) ?? [];
    const { game, revision } = states.at(-1) ?? {};
    if (game === state.game && revision === state.revision) states.pop();
    heard.set(page, [...states, state]);
  });
  await profile.addInitScript(overhearHost);

  /** `entries` are the database's own, however wrong. */
  const put = (entries, version) => outsider.evaluate(exchangeFiles, { files: entries, version });
  return {
    url: site.url,
    profile,
    put,
    write: (files, version) =>
      put(
        Object.entries(files).map(([name, text]) => ({ name, text, writtenAt: Date.now() })),
        version,
      ),
    files: async () => Object.fromEntries((await put([])).map(({ name, text }) => [name, text])),
    /** A tab, whose `states` has the latest for each change to the game, as a command line's JSON does. */
    async open(hash = '') {
      const page = await openTab(profile, site.url + hash);
      const host = {
        get states() {
          return heard.get(page) ?? [];
        },
        get state() {
          return host.states.at(-1);
        },
        until: (check, timeout) =>
          waitFor(() => {
            const { state } = host;
            if (state && check(state)) return state;
            throw new Error(`No state with ${check}. Last: ${JSON.stringify(state)}`);
          }, timeout),
      };
      return { host, page };
    },
  };
}
