import { format, resolveConfig } from 'prettier';
import { localizer, pathOf, placeholdersOf } from './extract.js';

export const germanPathOf = (path) => path.replace(/\.ts$/, '.de.ts');

/** The text of de.xlf and of every `*.de.ts`, by path. */
export async function generateFiles(messages, german) {
  const files = new Map([['xliff/de.xlf', xliff(messages, german)]]);
  for (const path of new Set(messages.map(({ file }) => pathOf(file)))) {
    const ids = messages.filter(({ file }) => pathOf(file) === path).map(({ name }) => name);
    files.set(germanPathOf(path), await germanModule(ids, german));
  }
  return files;
}

function xliff(messages, german) {
  const sources = [...new Map(messages.map((message) => [message.name, message])).values()];
  const targets = sources
    .filter(({ name }) => german.has(name))
    .map(({ name, contents }) => ({
      name,
      // A placeholder shows the translator its expression, which may have been renamed since.
      contents: german.get(name).map((part) => placeholdersOf(contents)[part.index] ?? part),
    }));
  return localizer.formatter.encodeLocale(sources, 'de', targets);
}

async function germanModule(ids, german) {
  const entries = ids
    .filter((id) => german.get(id)?.length)
    .map((id) => {
      const parts = german.get(id).map((part) => part.index ?? part);
      const value = parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
      return `${JSON.stringify(id)}: ${JSON.stringify(value)},`;
    });
  const code = `// Generated from xliff/de.xlf by \`npm run messages\`.
import { addGerman } from '@tetris-elements/i18n/german';

addGerman({
${entries.join('\n')}
});`;
  return format(code, { ...(await resolveConfig('package.json')), parser: 'babel' });
}
