// For the build of both editions. Vite's `build.license` would write a file beside the page, and
// sees neither into an inline worker nor into the bundle that MQTT.js ships for browsers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGE_FOLDER = /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Puts the licences of Sowlight and of every bundled package into the page, as `#licences`. */
export function licenceNotices(): Plugin {
  const folders = new Set<string>();
  const collect = (bundle: Rolldown.OutputBundle = {}): void => {
    const modules = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : [],
    );
    for (const module of modules.flatMap(withSources)) {
      const [folder] = PACKAGE_FOLDER.exec(module.replaceAll('\\', '/')) ?? [];
      if (folder) folders.add(folder);
    }
  };
  const inWorkers: Plugin = {
    name: 'worker-licences',
    generateBundle: (_, bundle) => collect(bundle),
  };
  return {
    name: 'licence-notices',
    config: () => ({ worker: { plugins: () => [inWorkers] } }),
    transformIndexHtml: {
      order: 'post',
      handler(_, { bundle }) {
        collect(bundle);
        const text = [PROJECT, ...[...folders].sort()].map(noticeOf).join('\n\n\n');
        const children = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
        return [{ tag: 'template', attrs: { id: 'licences' }, children, injectTo: 'head' }];
      },
    },
  };
}

/**
 * The unminified copy of MQTT.js's bundle names each file that went into it. Two of those packages
 * come with `esbuild-plugin-polyfill-node`, which is installed only for their licences.
 */
function withSources(module: string): string[] {
  if (!module.endsWith('/mqtt/dist/mqtt.esm.js')) return [module];
  const unminified = readFileSync(module.replace('.esm.js', '.js'), 'utf8');
  const sources = unminified.match(/(?<=^ *\/\/ ).*node_modules\/.*/gm) ?? [];
  // Its packages may be nested otherwise than ours.
  return [module, ...sources.map((path) => join(PROJECT, path.replace(/.*(?=node_modules)/, '')))];
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, and has no licence file.`);
  return [`== ${name} (${license}) ==`, ...files.map(read)].join('\n\n');
}
