// Shortens the names that only our own classes use, which a minifier cannot know to be safe.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { minifySync } from 'vite';
import { filesIn } from '../files.js';

const read = (path) => readFileSync(path, 'utf8');
const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

/** Every property that the platform or a bundled library might read or call. */
function foreignNames() {
  const typings = filesIn('node_modules/typescript/lib', '.d.ts').filter((path) =>
    /lib\.(dom|es)/.test(path),
  );
  const libraries = [
    ...['@lit/reactive-element', 'lit-html', 'lit-element'].flatMap((name) =>
      filesIn(`node_modules/${name}/development`, '.d.ts'),
    ),
    'node_modules/emmet/dist/emmet.es.js',
    'node_modules/dexie/dist/modern/dexie.mjs',
    'node_modules/valibot/dist/index.mjs',
  ];
  const code = [...typings, ...libraries].map(read).join('\n');
  return wordsIn(code.replace(/\/\*\*[^]*?\*\//g, ''));
}

/** A page can reach the members of an element, unless they are marked as none of its business. */
function isHidden(member, owner) {
  const isElement = owner.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const notPublic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return (
    !isElement || notPublic || ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal')
  );
}

/** The class members of these sources whose name is not also a string, a field of some data, or an export. */
export function privateNames(sources) {
  const members = new Set();
  const taken = new Set(foreignNames());
  const visit = (node) => {
    const owner = ts.isParameterPropertyDeclaration(node, node.parent) ? node.parent.parent : node.parent;
    const name = node.name?.text;
    if (name && ts.isClassLike(owner) && !ts.isTypeParameterDeclaration(node))
      (isHidden(node, owner) ? members : taken).add(name);
    else if (ts.isTypeElement(node) || ts.isObjectLiteralElement(node) || ts.isExportSpecifier(node))
      taken.add(name);
    else if (ts.isStringLiteralLike(node)) taken.add(node.text);
    else if (name && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) taken.add(name);
    ts.forEachChild(node, visit);
  };
  for (const source of sources)
    ts.forEachChild(ts.createSourceFile('a.ts', source, ts.ScriptTarget.Latest, true), visit);
  return [...members].filter((name) => !taken.has(name));
}

/** Renames them alike in all chunks. The entry comes first, so that it gets the shortest names. */
export function withShortNames(chunks) {
  const sources = filesIn('packages', '.ts').filter(
    (path) => path.includes('/src/') && !path.endsWith('.test.ts'),
  );
  const include = new RegExp(`^(${privateNames(sources.map(read)).join('|')})$`);
  const short = (index) => `_${index.toString(36)}`;
  const used = [...new Set(chunks.flatMap(({ code }) => wordsIn(code)))];
  const free = used.map((_, index) => short(index)).filter((name) => !used.includes(name));
  const cache = Object.fromEntries(
    used.filter((word) => include.test(word)).map((word, index) => [word, free[index]]),
  );
  return chunks.map(({ fileName, code, isEntry, imports, moduleIds }) => ({
    ...{ fileName, isEntry, imports, moduleIds },
    code: minifySync(fileName, code, { module: true, mangleProps: { include, cache } }).code,
  }));
}
