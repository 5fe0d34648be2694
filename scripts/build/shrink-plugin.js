import { parseSync, Visitor } from 'vite';
import { HOLE, minifyCss, minifyHtml } from './minify-text.js';

const minifiers = new Map([
  ['css', minifyCss],
  ['html', minifyHtml],
  ['svg', minifyHtml],
]);

function templateEdits({ tag, quasi: { quasis } }) {
  const minify = minifiers.get(tag.name);
  if (!minify) return [];
  const texts = minify(quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
  // A hole inside a CSS comment went with the comment. Such a template stays as it is.
  if (texts.length !== quasis.length) return [];
  return quasis.map(({ start, end }, index) => ({ start, end, text: texts[index] }));
}

/** Turns `msg(text, {id, desc})` into `msg(text, {id})`: the note is only for the translator. */
function noteEdits({ arguments: [, options] }, code) {
  const keys = options?.properties?.map(({ key }) => key?.name) ?? [];
  if (keys.toSorted().join() !== 'desc,id') return [];
  const id = options.properties[keys.indexOf('id')];
  return [{ start: options.start, end: options.end, text: `{${code.slice(id.start, id.end)}}` }];
}

/** Removes from JavaScript the bytes that a minifier must leave, because it doesn't know Lit. */
export function shrink(code) {
  const edits = [];
  new Visitor({
    TaggedTemplateExpression: (node) => edits.push(...templateEdits(node)),
    CallExpression: (node) => edits.push(...noteEdits(node, code)),
  }).visit(parseSync('module.js', code).program);
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
}

export const shrinkPlugin = () => ({
  name: 'shrink',
  apply: 'build',
  transform: { filter: { id: /\/packages\/[^/]+\/src\/.+\.ts$/ }, handler: shrink },
});
