import { str } from '@lit/localize';
import type { LanguageFileError, LanguageFileProblem } from './language-file-error.js';
import type { Translator } from './translator.js';

/** Names the file and the cause. */
export function languageFileErrorText(
  t: Translator,
  file: string,
  { problem, detail }: LanguageFileError,
): string {
  const cause = causes(t, detail)[problem];
  return t.msg(str`${file} cannot be used. ${cause}`, {
    id: 'xliff.refused',
    desc: 'A file, then the cause',
  });
}

export function idList(ids: readonly string[]): string {
  return ids.slice(0, 10).join(', ') + (ids.length > 10 ? ', …' : '');
}

export function skippedText({ msg }: Translator, file: string, ids: readonly string[]): string {
  const list = idList(ids);
  return msg(
    str`In ${file}, texts with a missing or wrong placeholder, a repeated id or several forms in one unit were left out: ${list}`,
    {
      id: 'xliff.skipped',
      desc: 'A file, then the ids of messages',
    },
  );
}

function causes({ msg }: Translator, detail: string): Record<LanguageFileProblem, string> {
  return {
    unreachable: msg('It could not be fetched: the network, the browser or the page’s policy stopped it.', {
      id: 'xliff.unreachable',
      desc: 'Why a language file is refused',
    }),
    http: msg(str`The server answered with status ${detail}.`, { id: 'xliff.http', desc: 'Such as 404' }),
    unreadable: msg('It could not be read.', { id: 'xliff.unreadable', desc: 'Said of a language file' }),
    'too-large': msg('It is larger than 2 MB.', { id: 'xliff.too-large', desc: 'Said of a language file' }),
    'too-many': msg(str`It holds more than ${detail} languages.`, {
      id: 'xliff.too-many',
      desc: 'Said of a language file',
    }),
    empty: msg('It is empty.', { id: 'xliff.empty', desc: 'Said of a language file' }),
    'unknown-encoding': msg(str`Its encoding ${detail} is unknown. Save it as UTF-8.`, {
      id: 'xliff.unknown-encoding',
      desc: 'Said of a language file',
    }),
    'wrong-encoding': msg(str`It should be in ${detail}, but is not. Save it as UTF-8.`, {
      id: 'xliff.wrong-encoding',
      desc: 'Said of a language file; names an encoding',
    }),
    'cut-off': msg('It is cut off before its end.', { id: 'xliff.cut-off', desc: 'Said of a language file' }),
    broken: msg(str`Its XML has a mistake in line ${detail}.`, {
      id: 'xliff.broken',
      desc: 'Said of a language file',
    }),
    entity: msg(str`Line ${detail} has an & that XML doesn’t know. Write &amp; or the character itself.`, {
      id: 'xliff.entity',
      desc: 'Said of a language file',
    }),
    'not-xliff': msg('It is not an XLIFF file.', { id: 'xliff.not-xliff', desc: 'Said of a language file' }),
    'no-language': msg('Set its target-language (in XLIFF 2: trgLang) to a language code such as fr.', {
      id: 'xliff.no-language',
      desc: 'Said of a language file; leave the two attribute names as they are',
    }),
    'still-german': msg('Its target-language is still de. Put the code of the new language there.', {
      id: 'xliff.still-german',
      desc: 'Said of a language file; leave target-language and de as they are',
    }),
    blank: msg('Nothing in it is translated yet. Write your translations into its target elements.', {
      id: 'xliff.blank',
      desc: 'Said of a language file; leave the word target as it is',
    }),
    'no-messages': msg('It has no translated text with one of the game’s ids.', {
      id: 'xliff.no-messages',
      desc: 'Said of a language file',
    }),
  };
}
