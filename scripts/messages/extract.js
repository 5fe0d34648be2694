import { relative } from 'node:path';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { TransformLitLocalizer } from '@lit/localize-tools/lib/modes/transform.js';
import { extractMessagesFromProgram } from '@lit/localize-tools/lib/program-analysis.js';

export const localizer = new TransformLitLocalizer(readConfigFileAndWriteSchema('xliff/lit-localize.json'));

export const pathOf = (file) => relative('.', file.fileName).replaceAll('\\', '/');

/**
 * Every `msg` call in the source, and the calls that could not be read.
 * The extractor is shown one file at a time, as it would report an id that two files use for only one of them.
 */
export function extractMessages(program = localizer.program) {
  const results = program
    .getSourceFiles()
    .filter((file) => pathOf(file).startsWith('packages/'))
    .map((file) =>
      extractMessagesFromProgram({
        getSourceFiles: () => [file],
        getTypeChecker: () => program.getTypeChecker(),
      }),
    );
  return {
    messages: results.flatMap(({ messages }) => messages).sort((a, b) => a.name.localeCompare(b.name, 'en')),
    errors: results
      .flatMap(({ errors }) => errors)
      .map((error) => `${pathOf(error.file)}: ${error.messageText}`),
  };
}

/** The targets in de.xlf by id. Each is a list of texts and `{index}` placeholders. */
export function readGerman() {
  const targets = localizer.readTranslationsSync().translations.get('de') ?? [];
  return new Map(targets.map(({ name, contents }) => [name, contents]));
}

export const placeholdersOf = (contents) => contents.filter((part) => typeof part !== 'string');
