// A description that several elements share is written on one of them. The others name it in their class's JSDoc:
// `@copy tetris-game attr bag queue` gives an element the game's `@attr` entries `bag` and `queue`.
import { ts } from '@custom-elements-manifest/analyzer';

const LIST_OF_TAG = { attr: 'attributes', fires: 'events', csspart: 'cssParts', cssprop: 'cssProperties' };

/** A plugin for the analyzer, which notes each `@copy` of a class in its `copies`. */
export const copyPlugin = {
  name: 'copy',
  analyzePhase({ node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    const declaration = moduleDoc.declarations.find(({ name }) => name === node.name?.text);
    const tags = (node.jsDoc ?? []).flatMap((comment) => comment.tags ?? []);
    if (!declaration) return;
    declaration.copies = tags
      .filter(({ tagName }) => tagName.text === 'copy')
      .map(({ comment }) => comment.split(/\s+/));
  },
};

/** One list of a class, such as its `events`: its own entries, then those that it copies, then those that it inherits. */
export function withCopies(element, list, classes) {
  const copied = element.copies.flatMap(([from, tag, ...names]) => {
    const source = classes.find(({ tagName }) => tagName === from);
    if (!source || !LIST_OF_TAG[tag]) throw new Error(`<${element.tagName}> cannot copy "${from} ${tag}".`);
    if (LIST_OF_TAG[tag] !== list) return [];
    return names.map((name) => {
      const entry = source[list]?.find((each) => each.name === name);
      if (!entry)
        throw new Error(`<${element.tagName}> copies @${tag} ${name}, which is not written on <${from}>.`);
      return { ...entry, inheritedFrom: undefined };
    });
  });
  const entries = [...(element[list] ?? []), ...copied];
  return entries.toSorted((a, b) => Boolean(a.inheritedFrom) - Boolean(b.inheritedFrom));
}
