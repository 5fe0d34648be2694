import type { Translator } from '@tetris-elements/i18n';
import { classFileProblemText } from '@tetris-elements/store/class-files';
import type { BotFileProblem } from './bot-files.js';
import { BOT_FILE_LIMIT } from './bot-source.js';

/** Why a file does not play. The studio and the command each add to `other-language` how to run such a program. */
export function botFileProblemText(problem: BotFileProblem, t: Translator): string {
  const { msg } = t;
  switch (problem) {
    case 'other-language':
      return msg('It is a program, and not a JavaScript module.', {
        id: 'arena.file.program',
        desc: 'Why a file does not play',
      });
    case 'part-of-bot':
      return msg('It belongs to a bot, and is not one itself.', {
        id: 'arena.file.part-of-bot',
        desc: 'Why a file does not play',
      });
    case 'not-a-bot':
      return msg('It is not a .js or .mjs file.', {
        id: 'arena.file.no-script',
        desc: 'Why a file does not play',
      });
    default:
      return classFileProblemText(problem, t, BOT_FILE_LIMIT);
  }
}
