// For the build of both editions: which browsers a page is built for, and what it tells older ones.
import type { Plugin } from 'vite';
import { CATALOGUES } from '../words/catalogues.ts';
import { messageOn } from '../words/language.ts';

export const OLDEST_BROWSERS = { safari: '15.6', chrome: '109', firefox: '128' } as const;

const FILE = 'too-old.js';

const messages = Object.entries(CATALOGUES).map(([locale, catalogue]) => [
  locale,
  messageOn('app', catalogue, 'browser-too-old').replace(
    /\{(safari|chrome|firefox)\}/g,
    (_, browser: keyof typeof OLDEST_BROWSERS) => OLDEST_BROWSERS[browser],
  ),
]);

/**
 * In ES5 and apart from the app, so that any browser can run it. It asks for the newest things that
 * the page needs of each: `:has()` of Safari, `dvh` of Chrome and `Intl.Segmenter` of Firefox.
 */
const CHECK = `(function () {
  function refuse() {
    document.documentElement.setAttribute('data-too-old', '');
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', explain);
    else explain();
  }
  function explain() {
    document.body.textContent = '';
    document.body.style.cssText = 'display:block;height:auto;padding:1em;font:20px/1.4 sans-serif';
    ${JSON.stringify(messages)}.forEach(function (message) {
      var line = document.body.appendChild(document.createElement('p'));
      line.lang = message[0];
      line.textContent = message[1];
    });
  }
  var isRecent = [].at && [].findLast && Object.hasOwn && window.structuredClone &&
    window.BroadcastChannel && window.HTMLDialogElement && window.ResizeObserver && Intl.Segmenter &&
    CSS.supports('selector(:has(a))') && CSS.supports('height', '1dvh');
  if (!isRecent) refuse();
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError && !document.querySelector('main')) refuse();
  });
})();`;

/** The check is `inline` in a page that is one file, and a `file` where the page's policy allows only files. */
export function olderBrowsers(check: 'inline' | 'file'): Plugin {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  const target = [`safari${safari}`, `ios${safari}`, `chrome${chrome}`, `firefox${firefox}`];
  const script =
    check === 'file' ? `<script src="./${FILE}"></script>` : `<script>${CHECK}</script>`;
  return {
    name: 'older-browsers',
    config: () => ({ build: { target, cssTarget: target } }),
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('</title>', (end) => end + script),
    },
    generateBundle() {
      if (check === 'file') this.emitFile({ type: 'asset', fileName: FILE, source: CHECK });
    },
  };
}
