import { posix, relative } from 'node:path';
import ts from 'typescript';
import { ENTRIES, isDependency } from './entries.js';
import { importsOf, reachableFrom } from './imports.js';

/** Where a source file's types go, named as an import names it. */
const placeOf = (source) => source.replace(/^packages\/[^/]+\/([^/]+)\/src\/(.+)\.ts$/, 'types/$1/$2.js');
const declarationOf = (place) => place.replace(/\.js$/, '.d.ts');

function emit() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const emitting = { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true };
  const texts = new Map();
  ts.createProgram(fileNames, emitting).emit(undefined, (path, text) => {
    texts.set(
      relative('.', path)
        .replaceAll('\\', '/')
        .replace(/\.d\.ts$/, '.ts'),
      // Such an import only defines an internal element, whose types no consumer needs.
      text.replace(/^import '\.[^']+';\n/gm, ''),
    );
  });
  return (source) => {
    if (!texts.has(source)) throw new Error(`${source} has no declarations. Run \`npx tsc --declaration\`.`);
    return texts.get(source);
  };
}

/** A consumer can't resolve a workspace's name, and would silently get `any`. */
function withRelativeImports(path, text) {
  return importsOf(path, text).reduce((result, { specifier, source }) => {
    if (isDependency(specifier)) return result;
    if (!source) throw new Error(`The public types of ${path} need ${specifier}, which is no dependency.`);
    const target = posix.relative(posix.dirname(placeOf(path)), placeOf(source)).replace(/^(?!\.)/, './');
    return result.replaceAll(`'${specifier}'`, `'${target}'`).replaceAll(`"${specifier}"`, `'${target}'`);
  }, text);
}

/** The type declarations of every entry, as `{fileName, code}`. */
export function declarations() {
  const read = emit();
  return [
    ...reachableFrom(Object.values(ENTRIES), read).map((path) => ({
      fileName: declarationOf(placeOf(path)),
      code: withRelativeImports(path, read(path)),
    })),
    ...Object.entries(ENTRIES).map(([name, source]) => ({
      fileName: `lib/${name}.d.ts`,
      code: `export * from '../${placeOf(source)}';\n`,
    })),
  ];
}
