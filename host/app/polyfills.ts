// What the oldest supported browsers lack. A test of the built pages says when another is needed.
// They run only where they are needed: in Chromium, core-js's own checks delay a start by 0.1 s.
declare function require(module: string): void;

if (!('toSorted' in Array.prototype && 'canParse' in URL)) {
  require('core-js/modules/es.array.to-reversed.js');
  require('core-js/modules/es.array.to-sorted.js');
  require('core-js/modules/es.array.to-spliced.js');
  require('core-js/modules/es.array.with.js');
  require('core-js/modules/web.url.can-parse.js');
}

export {};
