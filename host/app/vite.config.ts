import { defineConfig, type Plugin } from 'vite';
import { CATALOGUES } from '../words/catalogues.ts';
import { licenceNotices } from './licence-notices.ts';
import { olderBrowsers } from './older-browsers.ts';

/** A file for each language, so that a page loads only the one that it shows. */
const catalogueFiles: Plugin = {
  name: 'catalogue-files',
  generateBundle() {
    for (const [locale, catalogue] of Object.entries(CATALOGUES))
      this.emitFile({
        type: 'asset',
        fileName: `words.${locale}.json`,
        source: JSON.stringify(catalogue),
      });
  },
};

export default defineConfig({
  plugins: [catalogueFiles, olderBrowsers('file'), licenceNotices()],
  logLevel: 'warn',
  // A proxy may offer the app under any path.
  base: './',
  // One flat folder, with nothing inlined, since the content security policy allows only files.
  build: {
    outDir: '../../dist/app',
    emptyOutDir: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    modulePreload: false,
    cssCodeSplit: false,
  },
});
