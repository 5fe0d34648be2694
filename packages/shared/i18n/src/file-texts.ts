import { str } from '@lit/localize';
import type { Translator } from './translator.js';

export type ReadingProblem = 'too-large' | 'empty' | 'unreadable' | 'not-utf-8';

/** Why a file of any kind was refused. `limit` is that of its kind, in bytes. */
export function fileReadingTexts({ msg }: Translator, limit: number): Record<ReadingProblem, string> {
  const megabytes = limit / 1_000_000;
  return {
    'too-large': msg(str`This file is too large. The limit is ${megabytes} MB.`, {
      id: 'file.too-large',
      desc: 'Why a file was refused',
    }),
    empty: msg('This file is empty.', { id: 'file.empty', desc: 'Why a file was refused' }),
    unreadable: msg('This file could not be read.', {
      id: 'file.unreadable',
      desc: 'Why a file was refused',
    }),
    'not-utf-8': msg('This file is not encoded as UTF-8, so its text would be damaged. Save it as UTF-8.', {
      id: 'file.not-utf-8',
      desc: 'Why a file was refused',
    }),
  };
}
