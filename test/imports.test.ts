import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** From the top down. A folder imports only from its own row and those below. */
const ROWS = [
  ['host/cli', 'host/app', 'host/library'],
  ['host/node', 'host/terminal'],
  ['host/session'],
  [
    'host/controls',
    'host/lights',
    'host/opponent',
    'host/store',
    'host/mqtt',
    'host/web',
    'host/workshop',
    'host/words',
    'sim',
  ],
  ['host/table', 'host/board', 'host/engine', 'host/text', 'host/base'],
];

const root = new URL('../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const files = ['host', 'sim']
  .flatMap((top) =>
    readdirSync(new URL(top, root), { recursive: true }).map(
      (name) => `${top}/${name.replaceAll('\\', '/')}`,
    ),
  )
  .filter((path) => /\.tsx?$/.test(path));
const imports = files.flatMap((file) =>
  [
    ...read(file).matchAll(
      /^(?:import|export) (type )?(?:[\w\s{},*]* from )?'([^']+)';|(?:import|require)\('([^']+)'\)/gm,
    ),
  ].map(([, type, named, lazy]) => {
    const name = named ?? lazy;
    const local = name.startsWith('.');
    return {
      file,
      type: Boolean(type),
      local,
      target: local ? posix.join(posix.dirname(file), name) : name,
    };
  }),
);
const folderOf = (path) => ROWS.flat().find((folder) => path.startsWith(`${folder}/`));

test('every file is in a folder that the architecture names', () => {
  expect(files.filter((file) => !folderOf(file))).toEqual([]);
});

test('the engine imports no package and no Node API', () => {
  expect(imports.filter(({ file, local }) => folderOf(file) === 'host/engine' && !local)).toEqual(
    [],
  );
});
