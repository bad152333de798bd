import { Emitter } from '../../host/base/emitter.ts';
import { Failure } from '../../host/base/errors.ts';
import { phrase } from '../../host/base/phrase.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { between } from './chance.ts';

/** A real home folder, which outlasts its hosts and can fill up. */
export class Disk {
  full = false;
  /** Fires before each write. */
  writes = new Emitter();
  #claims: { release(): void }[] = [];

  constructor(path, random) {
    Object.assign(this, { path, random });
  }

  /** The folder as the host with this mortal `clock` finds it. */
  openFor(clock) {
    const folder = homeFolderAt(this.path);
    // A host that is killed in the middle of its work runs on to the end of it, to no effect.
    const write =
      (method, whenFull = (...args) => folder[method](...args)) =>
      (...args) => {
        if (!clock.dead) this.writes.emit();
        return clock.dead || (this.full ? whenFull(...args) : folder[method](...args));
      };
    const fail = () => {
      throw new Failure(phrase('disk-full'));
    };
    return Object.assign(Object.create(folder), {
      claim: (name) => {
        const claim = folder.claim(name);
        this.#claims.push(claim);
        return claim;
      },
      replace: write('replace', fail),
      append: write('append', (name, size, text) => {
        folder.append(name, size, text.slice(0, between(this.random, 0, text.length - 1)));
        fail();
      }),
      move: write('move'),
      discard: write('discard'),
    });
  }

  /** A killed host's claims must be let go by hand, because the process that holds them lives on. */
  hostDied() {
    for (const claim of this.#claims.splice(0)) claim.release();
  }
}
