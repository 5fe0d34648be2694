import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { FOLDERS } from './folders.js';

/**
 * The source file behind an import, if it is one of ours.
 *
 * @param {string} specifier
 * @param {string} importer
 * @returns {string | undefined}
 */
function sourceOf(specifier, importer) {
  if (specifier.startsWith('.'))
    return posix.join(posix.dirname(importer), specifier).replace(/\.js$|\.ts\?script$/, '.ts');
  const [, name, subpath] = /^@tetris-elements\/([^/]+)(.*)$/.exec(specifier) ?? [];
  if (!name) return undefined;
  const { exports } = JSON.parse(readFileSync(`${FOLDERS[name]}/package.json`, 'utf8'));
  if (!exports[`.${subpath}`])
    throw new Error(`${importer} imports ${specifier}, which ${name} doesn't export.`);
  return posix.join(FOLDERS[name], exports[`.${subpath}`]);
}

/**
 * What a module imports.
 *
 * @param {string} path
 * @param {string} code
 * @returns {{specifier: string, source?: string}[]}
 */
export function importsOf(path, code) {
  const { importedFiles } = ts.preProcessFile(code);
  return importedFiles.map(({ fileName: specifier }) => ({ specifier, source: sourceOf(specifier, path) }));
}

/** Some source files, and all of ours that they import, to any depth. */
export function reachableFrom(paths, read) {
  const found = new Set(paths);
  for (const path of found) {
    for (const { source } of importsOf(path, read(path))) if (source) found.add(source);
  }
  return [...found];
}
