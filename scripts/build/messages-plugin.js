// `lit-localize` builds one module with all the German. This plugin empties that module, and gives each source file
// the German of its own messages, so that a bundle has only the messages of the code in it.
import { resolve } from 'node:path';
import MagicString from 'magic-string';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';
import { normalizePath } from 'vite';

const PACKAGES = normalizePath(resolve('packages'));
const GERMAN = `${PACKAGES}/shared/i18n/src/german.ts`;
const GENERATED = `${PACKAGES}/shared/i18n/src/generated/de.ts`;

/** The page's author reads why a language file is refused in English. Only the settings show that to a player. */
const FILE_ERRORS = `${PACKAGES}/shared/i18n/src/language-file-texts.ts`;
const FILE_SETTINGS = `${PACKAGES}/shared/ui/src/settings/language-files.ts`;

const { german } = await tsImport('../../packages/shared/i18n/src/german.ts', import.meta.url);

/**
 * The options of each message in a module, as in `msg('Hold', { id: 'action.hold', desc: 'A button' })`.
 *
 * @param {ts.Node} node
 * @returns {{id: string, options: ts.Node}[]}
 */
function messagesIn(node) {
  if (ts.isObjectLiteralExpression(node) && node.parent.expression?.getText().match(/\bmsg$/)) {
    const id = node.properties.find(({ name }) => name?.getText() === 'id').initializer.text;
    return [{ id, options: node }];
  }
  return node.getChildren().flatMap(messagesIn);
}

/** @returns {import('vite').Plugin} */
export function messagesPlugin() {
  return {
    name: 'messages',
    enforce: 'pre',
    load: (path) => (path === GENERATED ? 'export const templates = {};' : undefined),
    transform(source, path) {
      if (!path.startsWith(PACKAGES) || !path.endsWith('.ts') || !source.includes('msg(')) return undefined;
      const messages = messagesIn(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
      const code = new MagicString(source);
      // The note for translators is left out too.
      for (const { id, options } of messages) code.update(options.getStart(), options.end, `{ id: '${id}' }`);
      const ids = path === FILE_ERRORS ? [] : messages.map(({ id }) => id);
      if (path === FILE_SETTINGS) ids.push(...Object.keys(german).filter((id) => id.startsWith('xliff.')));
      const own = Object.fromEntries(ids.map((id) => [id, german[id]]));
      code.append(`
        import { addGerman } from ${JSON.stringify(GERMAN)};
        addGerman(${JSON.stringify(own)});`);
      return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
    },
  };
}
