import { existsSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { ELEMENTS } from '../package/entries.js';
import { reachableFrom } from '../package/imports.js';
import { copyPlugin, withCopies } from './copies.js';
import { tokensIn } from './tokens.js';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
/** Its properties apply to every element: even a game, which draws nothing, hands them down to its parts. */
const THEMES = 'packages/shared/ui/src/theme/themes.ts';
const LIFECYCLE = /Callback$/;

const isPublic = (member) =>
  !member.static && (member.privacy ?? 'public') === 'public' && !LIFECYCLE.test(member.name);

/** Leaves out what points into the source, which the package doesn't have. */
const tidied = (items = []) =>
  items.map(({ inheritedFrom: _class, privacy: _privacy, ...item }) => ({
    ...item,
    description: item.description?.replace(/\s+/g, ' '),
  }));

/** What a property is until the page sets it, if its type tells. */
function emptyValueOf({ type }) {
  if (type?.text === 'boolean') return 'false';
  return type?.text.endsWith('| null') ? 'null' : undefined;
}

/** Pairs `start-level` with `startLevel`. The analyzer does that only for Lit's own decorator. */
function pair(attributes, members) {
  for (const attribute of attributes) {
    const fieldName = attribute.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const field = members.find(({ name }) => name === (attribute.fieldName ?? fieldName));
    if (!field) continue;
    attribute.fieldName = field.name;
    field.attribute = attribute.name;
    field.description ||= attribute.description;
    field.default = field.default ?? attribute.default ?? emptyValueOf(field);
    attribute.default = field.default === 'null' ? undefined : field.default;
    attribute.type = { text: attribute.type.text.replace(/ \| null$/, '') };
  }
}

const allSources = () =>
  reachableFrom(
    ELEMENTS.map(({ source }) => source),
    read,
  );

/** The custom properties that a `Tokens` table describes itself. They apply to all elements alike. */
export const themeProperties = () => tokensIn(allSources()).filter(({ description }) => description);

function analyze() {
  const paths = allSources();
  const { modules } = create({
    modules: paths.map((path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true)),
    plugins: [...litPlugin(), copyPlugin],
  });
  return modules.flatMap((module) => module.declarations);
}

function elementOf({ tag, source }, classes) {
  const found = classes.find(({ tagName }) => tagName === tag);
  if (!found) throw new Error(`No class has "@tag ${tag}" in its JSDoc.`);
  const listOf = (list) => tidied(withCopies(found, list, classes));
  const attributes = listOf('attributes').filter(({ name }) => name !== 'id');
  const members = tidied(found.members?.filter(isPublic));
  pair(attributes, members);
  for (const field of members.filter(({ kind, readonly }) => kind === 'field' && !readonly)) {
    field.default ??= emptyValueOf(field);
  }
  const example = `examples/elements/${tag}.html`;
  return {
    kind: 'class',
    name: found.name,
    customElement: true,
    tagName: tag,
    description: found.description,
    demos: existsSync(example) ? [{ url: example }] : [],
    attributes,
    members,
    events: listOf('events'),
    slots: listOf('slots'),
    cssParts: listOf('cssParts'),
    cssProperties: customProperties(listOf('cssProperties'), tokensIn(reachableFrom([source, THEMES], read))),
  };
}

/** An element's own `@cssprop` entries come first, and one that is also a token has the token's default. */
function customProperties(own, tokens) {
  const byName = new Map(own.map(({ name }) => [name, {}]));
  for (const entry of [...tokens, ...own]) byName.set(entry.name, { ...byName.get(entry.name), ...entry });
  return [...byName.values()].map(({ type, ...entry }) => ({ ...entry, syntax: type?.text ?? entry.syntax }));
}

function moduleOf(entry, classes) {
  // A child only holds data and the page's own markup, so no theme reaches it.
  const children = entry.childTags.map((tag) => ({
    ...elementOf({ ...entry, tag }, classes),
    cssProperties: [],
  }));
  const declarations = [elementOf(entry, classes), ...children];
  const path = `dist/lib/${entry.name}.js`;
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

/** The Custom Elements Manifest: one module an entry, whose element has all that it inherits and nothing internal. */
export function createManifest() {
  const classes = analyze();
  return { schemaVersion: '2.1.0', modules: ELEMENTS.map((entry) => moduleOf(entry, classes)) };
}
