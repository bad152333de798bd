#!/usr/bin/env node
// Runs `run.ts`, as `vite.config.ts` has bundled it.
import { createRequire } from 'node:module';

createRequire(import.meta.url)('./bundle/run.cjs');
