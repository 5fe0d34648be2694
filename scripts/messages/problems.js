import { basename } from 'node:path';
import { pathOf, placeholdersOf } from './extract.js';

const indexesOf = (contents) =>
  [...new Set(placeholdersOf(contents).map(({ index }) => index))].sort().join();
const wordingOf = ({ contents }) => JSON.stringify(contents.map((part) => part.index ?? part));

/** What a developer or the translator must mend, one line each. */
export function findProblems(messages, german) {
  const lines = messages.flatMap((message) => {
    const path = pathOf(message.file);
    const germanImport = `import './${basename(path, '.ts')}.de.js';`;
    const problems = [
      ...sourceProblems(message, messages),
      ...targetProblems(message, german.get(message.name)),
    ];
    return [
      ...problems.map((problem) => `${path}: ${message.name} ${problem}`),
      ...(message.file.text.split(/\r?\n/).includes(germanImport) ? [] : [`${path}: add ${germanImport}`]),
    ];
  });
  return [...new Set(lines)];
}

function* sourceProblems(message, messages) {
  const [text, options] = message.node.arguments;
  if (!options?.properties.some(({ name }) => name.text === 'id'))
    yield `(${text.getText(message.file)}) has no id`;
  if (!message.desc?.trim()) yield 'has no desc for the translator';
  if (message.tag === 'html') yield 'is html, but a translation must stay text: use str';
  // The extractor merges neighbouring placeholders into one, whose index would then name the wrong value.
  else if (placeholdersOf(message.contents).length !== (text.template?.templateSpans?.length ?? 0)) {
    yield 'has placeholders with only white space between them: join the values first';
  }
  const first = messages.find(({ name }) => name === message.name);
  if (wordingOf(first) !== wordingOf(message)) yield `has another text in ${pathOf(first.file)}`;
}

function* targetProblems(message, target = []) {
  if (!target.some((part) => typeof part !== 'string' || part.trim())) yield 'has no German in xliff/de.xlf';
  else if (indexesOf(target) !== indexesOf(message.contents)) yield 'has other placeholders in German';
}
