import type { Failure } from '@tetris-elements/bots/hosting';
import { str, type Translator } from '@tetris-elements/i18n';

/** Says what went wrong and what to try, for someone who is learning to program. */
export function failureText(failure: Failure, { msg }: Translator): string {
  switch (failure.kind) {
    case 'threw':
      return failure.line
        ? msg(str`The bot has an error in line ${String(failure.line)}: ${failure.error}`, {
            id: 'bot.threw-in-line',
            desc: 'A line number, and the error in the browser’s words',
          })
        : msg(str`The bot has an error: ${failure.error}`, { id: 'bot.threw', desc: 'The error follows' });
    case 'stalled':
      return msg(str`The bot gave no answer within ${failure.milliseconds} ms. Does a loop never end?`, {
        id: 'bot.stalled',
        desc: 'Why a bot has lost',
      });
    case 'silent':
      return msg(
        str`The bot was not ready within ${failure.milliseconds} ms. Does a loop never end, or is its output not flushed?`,
        { id: 'bot.silent', desc: 'Why a bot has lost' },
      );
    case 'no-answer':
      return msg(
        'The bot returned nothing. Is the list that it picks from empty, or does it lack a line such as: return placements[0];',
        {
          id: 'bot.no-answer',
          desc: 'Why a bot has lost; leave the code as it is',
        },
      );
    case 'nonsense':
      return msg(str`The bot must return one of its placements, but it returned: ${failure.answer}`, {
        id: 'bot.nonsense',
        desc: 'Why a bot has lost; “placements” is a name in the code',
      });
    case 'no-function':
      return msg('The file exports no bot. Write: export default function bot({ placements }) { … }', {
        id: 'bot.no-function',
        desc: 'Why a bot has lost; leave the code as it is',
      });
    case 'unreachable':
      return msg(str`The piece can reach none of the moves that the bot suggested: ${failure.answer}`, {
        id: 'bot.unreachable',
        desc: 'Why a bot has lost',
      });
    case 'garbled':
      return msg(
        str`The bot sent a line that is not JSON. Print your own notes to the error output. The line: ${failure.answer}`,
        { id: 'bot.garbled', desc: 'Why a bot has lost' },
      );
    case 'refused':
      return msg(str`The bot refuses to play: ${failure.detail}`, {
        id: 'bot.refused',
        desc: 'Its reason follows',
      });
    case 'flooded':
      return msg(str`The bot printed more than ${failure.megabytes} MB for one move.`, {
        id: 'bot.flooded',
        desc: 'Why a bot has lost',
      });
    case 'foreign-import':
      return msg(
        str`The bot imports “${failure.specifier}”. Here it must be one file, and can import only tetris-elements/bots and tetris-elements/engine.`,
        { id: 'bot.foreign-import', desc: 'Why a bot cannot play in the studio' },
      );
    case 'view-as-list':
      return msg(
        str`The bot uses “${failure.parameter}” as a list, but it gets one object that holds the list. Put braces around the parameter: function bot({ placements })`,
        { id: 'bot.view-as-list', desc: 'Why a bot has lost; leave the code as it is' },
      );
    case 'unanswered':
      return msg(
        str`No suggestion arrived within ${failure.milliseconds} ms. Is the answer flushed and ended with a line break? Or does a loop never end?`,
        { id: 'bot.unanswered', desc: 'Why a protocol bot has lost' },
      );
    case 'no-moves':
      return msg(str`For ${failure.milliseconds} ms, each of the bot’s suggestions had no moves.`, {
        id: 'bot.no-moves',
        desc: 'Why a protocol bot has lost',
      });
    case 'no-hold':
      return msg('The bot wants to use hold, which these rules do not have. It needs the rules “modern”.', {
        id: 'bot.no-hold',
        desc: 'Why a protocol bot has lost; “modern” names a rule set',
      });
    case 'out-of-memory':
      return msg(
        str`The bot needed more than ${failure.megabytes} MB of memory. Does a list grow without end?`,
        { id: 'bot.out-of-memory', desc: 'Why a bot has lost' },
      );
    case 'crashed-tab':
      return msg(
        'The bot crashed the tab, or the part of the browser in which it ran. Does a list grow without end?',
        {
          id: 'bot.crashed-tab',
          desc: 'Why a bot has lost',
        },
      );
    case 'denied':
      return msg(
        str`The bot may not write files or start programs, and reads only its own files. A bot with data files needs a folder to itself. It tried: ${failure.detail}`,
        { id: 'bot.denied', desc: 'Why a bot has lost; a right and a path follow' },
      );
    case 'missing-import':
      return msg(str`The bot imports “${failure.specifier}”, which is not among its own files.`, {
        id: 'bot.missing-import',
        desc: 'Why a bot has lost',
      });
    case 'no-program':
      return msg(str`There is no such file, and the command cannot be started: ${failure.detail}`, {
        id: 'bot.no-program',
        desc: 'Why a bot has lost; the system’s own words follow',
      });
    case 'ended':
      return msg(str`The bot’s program ended before its round did: ${failure.detail}`, {
        id: 'bot.ended',
        desc: 'Its exit code or last output follows',
      });
  }
}
