import { posix } from 'node:path';
import ts from 'typescript';

/** What a module imports: `{specifier, source}`, where `source` is the path if the file is one of ours. */
export function importsOf(path, code) {
  return ts.preProcessFile(code).importedFiles.map(({ fileName: specifier }) => {
    const [, name, file = 'index'] = /^@tetris-elements\/([^/]+)(?:\/(.+))?$/.exec(specifier) ?? [];
    if (name) return { specifier, source: `packages/${name}/src/${file}.ts` };
    if (!specifier.startsWith('.')) return { specifier };
    return { specifier, source: posix.join(posix.dirname(path), specifier).replace(/\.js$/, '.ts') };
  });
}

/** Some source files, and all of ours that they import, to any depth. */
export function reachableFrom(paths, read) {
  const found = new Set(paths);
  for (const path of found) {
    for (const { source } of importsOf(path, read(path))) if (source) found.add(source);
  }
  return [...found];
}
