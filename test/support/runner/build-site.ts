import { build } from './build.ts';

export function setup() {
  return build('npx vite build host/site');
}
