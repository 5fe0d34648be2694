import { str } from '@lit/localize';
import type { Coverage } from './coverage.js';
import { idList } from './language-file-texts.js';
import type { Translator } from './translator.js';

export function coverageText({ msg }: Translator, { translated, total }: Coverage): string {
  return translated === total
    ? msg('All texts are translated.', { id: 'languages.complete', desc: 'Said of a language' })
    : msg(str`Texts translated: ${translated} of ${total}.`, {
        id: 'languages.coverage',
        desc: 'Said of a language; two numbers',
      });
}

export function missingText({ msg }: Translator, { missing }: Coverage): string {
  const list = idList(missing);
  return msg(str`Still missing: ${list}`, {
    id: 'languages.missing',
    desc: 'The ids of untranslated messages follow',
  });
}
