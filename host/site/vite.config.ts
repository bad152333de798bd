import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { licenceNotices } from '../app/licence-notices.ts';
import { olderBrowsers } from '../app/older-browsers.ts';
import { serviceWorker } from './build/offline.ts';
import { contentPolicy } from './build/policy.ts';

// A page that is opened from a file can load no module or worker from beside it.
export default defineConfig({
  logLevel: 'warn',
  plugins: [
    olderBrowsers('inline'),
    licenceNotices(),
    viteSingleFile(),
    contentPolicy(),
    serviceWorker(),
  ],
  build: { outDir: '../../dist/site', emptyOutDir: true, modulePreload: false },
  // Vite's minifier leaves its own `@__PURE__` comments in a worker.
  worker: { rolldownOptions: { output: { comments: { annotation: false } } } },
});
