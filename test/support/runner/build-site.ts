import { build } from './build.ts';

export function setup() {
  build('npx vite build host/site');
}
