// Adds the present public names to names.json, and takes none out. Run it for each release, after the build.
import { readFileSync, writeFileSync } from 'node:fs';
import { ENTRIES } from '../../scripts/package/entries.js';
import { dist, fileUrl } from '../e2e/site.js';
import { declaredExports } from './exports.js';
import { messagesOf, placeholdersIn } from './messages.js';

const FILE = 'test/release/names.json';
const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const released = readJson(FILE);

/** Adds names to `lists[key]`, which is one text with spaces between its names. */
function add(lists, key, names) {
  lists[key] = [...new Set([...(lists[key] ?? '').split(' '), ...names])].filter(Boolean).join(' ');
}

for (const element of readJson('custom-elements.json').modules.flatMap((module) => module.declarations)) {
  const { manifest } = (released.elements[element.tagName] ??= { manifest: {}, inUse: {} });
  for (const kind of KINDS) {
    const names = element[kind].filter((each) => !each.static).map(({ name }) => name || '(default)');
    add(manifest, kind, names);
  }
}

for (const [entry, declared] of Object.entries(declaredExports(dist, Object.keys(ENTRIES)))) {
  const values = Object.keys(await import(fileUrl(`lib/${entry}.js`)));
  const types = declared.filter((name) => !values.includes(name));
  add((released.exports[entry] ??= {}), 'values', values);
  add(released.exports[entry], 'types', types);
}

for (const [id, { source }] of messagesOf('xliff/de.xlf')) {
  released.placeholdersByMessage[id] ??= placeholdersIn(source).length;
}

writeFileSync(FILE, `${JSON.stringify(released, null, 2)}\n`);
