import { UnreadableError } from '../../host/store/home-folder.ts';

/** A `HomeFolder` that no disk stands behind. `files` has each file's text. */
export function memoryFolder(files = {}) {
  const bytesOf = (name) => new TextEncoder().encode(files[name]);
  const folder = {
    files,
    pathOf: (name) => `home/${name}`,
    has: (name) => name in files,
    read(name) {
      if (name in files) return bytesOf(name);
      throw new UnreadableError(`There is no ${name}.`);
    },
    list: (subfolder) =>
      Object.keys(files)
        .filter((name) => name.startsWith(`${subfolder}/`))
        .map((name) => name.slice(subfolder.length + 1)),
    stat: (name) =>
      name in files ? { size: Buffer.byteLength(files[name]), writtenAt: 0 } : undefined,
    replace(name, text) {
      files[name] = text;
    },
    append(name, size, text) {
      if (folder.stat(name)?.size !== size) return false;
      files[name] += text;
      return true;
    },
    move(name, to) {
      files[to] = files[name];
      delete files[name];
    },
    discard: (name) => void delete files[name],
    claim: (name) => ({ name, renew() {}, release() {} }),
  };
  return folder;
}
