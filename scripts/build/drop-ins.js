import { resolve } from 'node:path';
import { ENTRIES } from '../package/entries.js';
import { bundleSource } from './bundle.js';
import { BANNER } from './version.js';

/** What a drop-in gives to the page: a module exports it, and a classic script sets one global. */
const EXPORTS = {
  es: 'packages/apps/app/src/drop-in.ts',
  iife: 'packages/apps/app/src/drop-in-global.ts',
};

/**
 * One file for a script tag, with the version in its first line.
 *
 * @param {'index' | 'course' | 'emmet'} entry
 * @param {'es' | 'iife'} [format] `iife` gives a classic script.
 * @param {{withMap?: boolean}} [options]
 */
export function dropIn(entry, format = 'es', options = {}) {
  const [elements, exported] = [ENTRIES[entry], EXPORTS[format]].map((path) => JSON.stringify(resolve(path)));
  // The Emmet game contains no Tetris code, so it has none to export.
  const source = `import ${elements};${entry === 'emmet' ? '' : `export * from ${exported};`}`;
  return bundleSource(source, format, { ...options, banner: BANNER });
}
