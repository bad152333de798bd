// Bundles the command line, since Node takes longer to find and link several hundred modules than
// most commands take to run. Each `import()` stays a file of its own, loaded only when it is wanted.
// The library and the worker threads run as tsc wrote them.
import { join, posix, relative, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const PROJECT = join(import.meta.dirname, '../..');
/** Under `dist`. */
const BUNDLE = 'host/cli/bundle';

/** Gives each of our modules the address that it has outside the bundle, where its workers are. */
const ownAddresses: Plugin = {
  name: 'own-addresses',
  transform: {
    filter: { id: /\.ts$/, code: 'import.meta.url' },
    handler(code, file) {
      const built = relative(PROJECT, file).replaceAll(sep, '/').replace(/\.ts$/, '.js');
      const path = `__dirname + '/${posix.relative(BUNDLE, built)}'`;
      const address = `process.getBuiltinModule('node:url').pathToFileURL(${path}).href`;
      return code.replaceAll('import.meta.url', address);
    },
  },
};

export default defineConfig({
  plugins: [ownAddresses],
  logLevel: 'warn',
  // The same decoder, without its tables for encodings that we refuse.
  resolve: { alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' } },
  // These have native code. The last two are helpers that ws uses if they happen to be installed.
  ssr: { noExternal: true, external: ['serialport', 'bufferutil', 'utf-8-validate'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: join(PROJECT, 'dist', BUNDLE),
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      // The clocks are entries so that a test can put the program on another time.
      input: ['run.ts', '../node/system-clock.ts', '../node/real-time.ts'],
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Node loads CommonJS faster, and its own modules only as far as they are used.
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        topLevelVar: false,
        // Names stay, for the sake of stack traces.
        minify: { mangle: false },
      },
    },
  },
});
