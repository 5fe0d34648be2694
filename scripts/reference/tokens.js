import { readFileSync } from 'node:fs';
import ts from 'typescript';

const isTable = (node) => ts.isVariableDeclaration(node) && node.type?.getText() === 'Tokens';

function tablesIn(node) {
  return isTable(node) ? [node] : node.getChildren().flatMap(tablesIn);
}

function tokensOf(table) {
  const notes = ts
    .getJSDocTags(table)
    .map(({ comment }) => /^(?:\{(.*?)\} )?(\S+) - (.*)$/s.exec(comment) ?? []);
  return table.initializer.properties.map(({ name: key, initializer: values }) => {
    const name = `--tetris-${key.text}`;
    const [, syntax = '<color>', , description] = notes.find(([, , noted]) => noted === name) ?? [];
    return { name, description, syntax, default: values.elements[0].text };
  });
}

/** The custom properties of every `Tokens` table in some files, with its `@cssprop` note and its `bib` value. One without a type is a colour. */
export function tokensIn(paths) {
  return paths.toSorted().flatMap((path) => {
    const code = readFileSync(path, 'utf8');
    if (!code.includes(': Tokens =')) return [];
    return tablesIn(ts.createSourceFile(path, code, ts.ScriptTarget.ES2022, true)).flatMap(tokensOf);
  });
}
