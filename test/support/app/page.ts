// A page's end of the calls with its host, spoken on the wire so that news is there as soon as it is sent.
import { Emitter } from '../../../host/base/emitter.ts';

/** Gives a page, and the function to hand it the host's text. */
export function pageOver(send: (text: string) => void) {
  const pending = new Map();
  let lastId = 0;
  const call = (m, ...a) =>
    new Promise((resolve) => {
      pending.set(String(++lastId), resolve);
      send(JSON.stringify({ t: 'q', i: String(lastId), m, a }));
    });
  const page = {
    abilities: undefined,
    /** Why the host has no table. */
    waiting: undefined,
    /** Each feed's latest, but for lights. Of a table's feed, what it shows. */
    news: {},
    /** The requests whose replies the host has said are out of date. */
    changed: [],
    get view() {
      return page.news['play.table'];
    },
    /** The moment of the view that the page has, or of the one given. */
    seen: ({ state } = page.view) => ({ id: state.game, revision: state.revision }),
    /** Gives `ok`, and the `value` or the `reason`. */
    ask: ({ type, ...fields }) => call('ask', type, fields),
    follow: (feed, on = true) => call('follow', feed, on),
  };
  const calls = {
    greet: (abilities) => Object.assign(page, { abilities }),
    wait: (waiting) => Object.assign(page, { waiting }),
    changed: (request) => page.changed.push(request),
    news(name, news) {
      if (!news.pixels) page.news[name] = news.shown === undefined ? news : news.shown;
    },
  };
  const receive = (text) => {
    const { m, a, i, r, e } = JSON.parse(text);
    if (m) calls[m](...a);
    else pending.get(i)?.(e ? { ok: false, reason: e } : { ok: true, value: r });
    pending.delete(i);
  };
  return { page, receive };
}

/** A page that follows the game, on a channel in memory. `sendText` is for what no page would send. */
export async function pageAt(pages, control = true) {
  const [received, closed] = [new Emitter(), new Emitter()];
  const sendText = (text) => received.emit(text);
  const close = () => closed.emit();
  const { page, receive } = pageOver(sendText);
  pages.welcome({ received, closed, send: receive, close }, control);
  await page.follow('play.table');
  return Object.assign(page, { close, sendText });
}
